//! A grid and a search of 91 cells.

#![cfg_attr(target_os = "none", no_std, no_main)]

hexcore_probes::map_of_radius!(5, false);
