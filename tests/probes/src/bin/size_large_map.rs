//! A grid and a search of 919 cells.

#![cfg_attr(target_os = "none", no_std, no_main)]

hexcore_probes::map_of_radius!(17, false);
