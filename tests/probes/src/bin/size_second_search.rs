//! A grid of 91 cells, searched from two places with two cost closures.

#![cfg_attr(target_os = "none", no_std, no_main)]

hexcore_probes::map_of_radius!(5, true);
