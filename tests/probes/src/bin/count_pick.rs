//! Measures both ways of picking.

#![cfg_attr(target_os = "none", no_std, no_main)]

hexcore_probes::counting!(hexcore_probes::counts::pick);
