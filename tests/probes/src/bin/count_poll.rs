//! Measures the driver and the keypad.

#![cfg_attr(target_os = "none", no_std, no_main)]

hexcore_probes::counting!(hexcore_probes::counts::poll);
