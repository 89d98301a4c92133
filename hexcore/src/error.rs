//! What the error types with fixed messages share.

/// Gives an error enum its `Display`, its `Error`, and a `const` unwrap for panicking twins.
macro_rules! error_messages {
    ($error:ident { $($variant:ident => $message:literal,)+ }) => {
        impl $error {
            const fn message(self) -> &'static str {
                match self {
                    $(Self::$variant => $message,)+
                }
            }

            #[track_caller]
            pub(crate) const fn or_panic<T: Copy>(result: Result<T, Self>) -> T {
                match result {
                    Ok(value) => value,
                    Err(error) => panic!("{}", error.message()),
                }
            }
        }

        impl core::fmt::Display for $error {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(self.message())
            }
        }

        impl core::error::Error for $error {}
    };
}

pub(crate) use error_messages;
