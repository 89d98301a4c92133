use core::array;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{BitSet, EdgeMap, Grid, Hex, Shape, SparseMap};

/// A shape and exactly as many values as it takes, whatever the storage.
#[derive(Serialize, Deserialize)]
struct Map<V> {
    shape: Shape,
    values: V,
}

impl<V> Map<V> {
    fn read<'de, T, D>(deserializer: D, needed: fn(&Shape) -> usize) -> Result<Self, D::Error>
    where
        V: Deserialize<'de> + AsRef<[T]>,
        D: Deserializer<'de>,
    {
        let map = Self::deserialize(deserializer)?;
        match (needed(&map.shape), map.values.as_ref().len()) {
            (needed, found) if needed == found => Ok(map),
            (needed, found) => Err(D::Error::custom(format_args!(
                "the shape takes {needed} values, but there are {found}"
            ))),
        }
    }
}

/// Fills what the shape leaves of the array with defaults.
fn padded<T: Default, const N: usize>(values: heapless::Vec<T, N>) -> [T; N] {
    let mut values = values.into_iter();
    array::from_fn(|_| values.next().unwrap_or_default())
}

macro_rules! deserialize {
    ($container:ident<$($generic:ident)?> of $value:ty, $needed:expr) => {
        impl<'de, $($generic: Deserialize<'de> + Default,)? const N: usize> Deserialize<'de> for $container<$($generic,)? [$value; N]> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let Map { shape, values } = Map::<heapless::Vec<$value, N>>::read::<$value, D>(deserializer, $needed)?;
                Self::try_new(shape, padded(values)).map_err(D::Error::custom)
            }
        }

        #[cfg(feature = "alloc")]
        impl<'de, $($generic: Deserialize<'de>)?> Deserialize<'de> for $container<$($generic,)? alloc::vec::Vec<$value>> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let Map { shape, values } = Map::read::<$value, D>(deserializer, $needed)?;
                Self::try_new(shape, values).map_err(D::Error::custom)
            }
        }
    };
}

deserialize!(Grid<T> of T, Shape::len);
deserialize!(EdgeMap<T> of T, Shape::edge_slots);
deserialize!(BitSet<> of u32, Shape::bit_words);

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
        for (hex, value) in heapless::Vec::<(Hex, T), N>::deserialize(deserializer)? {
            if !matches!(map.insert(hex, value), Ok(None)) {
                return Err(D::Error::custom(format_args!("cell {hex} has two values")));
            }
        }
        Ok(map)
    }
}
