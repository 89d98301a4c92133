use core::{array, fmt};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, SeqAccess, Visitor},
};

use super::reader::{Count, Surplus};
use crate::{BitSet, EdgeMap, Grid, Hex, Shape, SparseMap};

/// A shape and exactly as many values as it takes, whatever the storage.
#[derive(Serialize)]
struct Map<V> {
    shape: Shape,
    values: V,
}

macro_rules! deserialize {
    ($container:ident<$($generic:ident)?> of $value:ty, $count:expr) => {
        impl<'de, $($generic: Deserialize<'de> + Default,)? const N: usize> Deserialize<'de> for $container<$($generic,)? [$value; N]> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let mut values = array::from_fn(|_| Default::default());
                let shape = $count.read_into(deserializer, &mut values)?;
                // The values fit, and `try_new` would copy them through a second `Result`.
                Ok(Self::from_array(shape, values))
            }
        }

        #[cfg(feature = "alloc")]
        impl<'de, $($generic: Deserialize<'de>)?> Deserialize<'de> for $container<$($generic,)? alloc::vec::Vec<$value>> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                // It grows with the values, since a few bytes can name a huge shape.
                let mut values = alloc::vec::Vec::new();
                let shape = $count.read(deserializer, usize::MAX, |value| values.push(value))?;
                Self::try_new(shape, values).map_err(D::Error::custom)
            }
        }

        impl<'a, $($generic)?> $container<$($generic,)? &'a mut [$value]> {
            /// Reads the serde form straight into `storage`, with no copy on the stack.
            ///
            /// It needs the `serde` feature.
            ///
            /// # Errors
            ///
            /// If the input is bad, or its shape does not fit. Some of `storage` may have been
            /// overwritten by then, so do not lend the only copy of a map.
            pub fn deserialize_into<'de, D: Deserializer<'de>>(
                storage: &'a mut [$value],
                deserializer: D,
            ) -> Result<Self, D::Error>
            where
                $($generic: Deserialize<'de>,)?
            {
                let shape = $count.read_into(deserializer, storage)?;
                Self::try_new(shape, storage).map_err(D::Error::custom)
            }
        }
    };
}

deserialize!(Grid<T> of T, Count::CELLS);
deserialize!(EdgeMap<T> of T, Count::EDGES);
deserialize!(BitSet<> of u32, Count::WORDS);

impl<T: Serialize, S: AsRef<[T]>> Serialize for Grid<T, S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        Map {
            shape: self.shape(),
            values: self.as_slice(),
        }
        .serialize(serializer)
    }
}

impl<T: Serialize, S: AsRef<[T]>> Serialize for EdgeMap<T, S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        Map {
            shape: self.shape(),
            values: self.as_slice(),
        }
        .serialize(serializer)
    }
}

impl<S: AsRef<[u32]>> Serialize for BitSet<S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        Map {
            shape: self.shape(),
            values: self.as_words(),
        }
        .serialize(serializer)
    }
}

impl<T: Serialize, const N: usize> Serialize for SparseMap<T, N> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        serializer.collect_seq(self)
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for SparseMap<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut map = Self::new();
        deserializer.deserialize_seq(Entries(&mut map))?;
        Ok(map)
    }
}

struct Entries<'a, T, const N: usize>(&'a mut SparseMap<T, N>);

impl<'de, T: Deserialize<'de>, const N: usize> Visitor<'de> for Entries<'_, T, N> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of cells and their values")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while !self.0.is_full() {
            let Some((hex, value)) = entries.next_element::<(Hex, T)>()? else {
                return Ok(());
            };
            if !matches!(self.0.insert(hex, value), Ok(None)) {
                return Err(Error::custom(format_args!("cell {hex} has two values")));
            }
        }
        entries.next_element_seed(Surplus::Storage(N)).map(drop)
    }
}
