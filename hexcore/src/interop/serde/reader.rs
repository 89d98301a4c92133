//! Reads a container's stored form value by value, so that nothing is held twice.

use core::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor},
};

use crate::Shape;

/// How many values a kind of container has.
#[derive(Clone, Copy)]
pub(super) struct Count {
    needed: fn(&Shape) -> usize,
    /// The values past that which are passed over before the refusal, to say how many there are.
    counted_beyond: usize,
}

impl Count {
    pub(super) const CELLS: Self = Self::new(Shape::len, 0);
    pub(super) const EDGES: Self = Self::new(Shape::edge_slots, 0);
    /// A word takes no memory to read, so a near miss can be told exactly.
    pub(super) const WORDS: Self = Self::new(Shape::bit_words, 2);

    const fn new(needed: fn(&Shape) -> usize, counted_beyond: usize) -> Self {
        Self {
            needed,
            counted_beyond,
        }
    }

    /// Reads a shape and exactly its values into the start of `storage`.
    pub(super) fn read_into<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        self,
        deserializer: D,
        storage: &mut [T],
    ) -> Result<Shape, D::Error> {
        let (capacity, mut slots) = (storage.len(), storage.iter_mut());
        self.read(deserializer, capacity, |value| {
            if let Some(slot) = slots.next() {
                *slot = value;
            }
        })
    }

    /// Reads a shape and exactly its values, which `keep` gets in order. It has room for `capacity`.
    pub(super) fn read<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        self,
        deserializer: D,
        capacity: usize,
        mut keep: impl FnMut(T),
    ) -> Result<Shape, D::Error> {
        let values = Values {
            count: self,
            needed: None,
            capacity,
            keep: &mut keep,
        };
        deserializer.deserialize_struct("Map", &["shape", "values"], Fields(values))
    }
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Shape,
    Values,
    #[serde(other)]
    Other,
}

struct Fields<'a, T>(Values<'a, T>);

impl<T> Fields<'_, T> {
    fn check<E: Error>(&self, shape: Shape, found: usize) -> Result<Shape, E> {
        match (self.0.count.needed)(&shape) {
            needed if needed == found => Ok(shape),
            needed => Err(miscount(needed, found)),
        }
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Fields<'_, T> {
    type Value = Shape;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a shape and its values")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut fields: A) -> Result<Shape, A::Error> {
        let shape = fields.next_element()?;
        let shape = shape.ok_or_else(|| Error::missing_field("shape"))?;
        self.0.needed = Some((self.0.count.needed)(&shape));
        let found = fields.next_element_seed(&mut self.0)?;
        self.check(shape, found.ok_or_else(|| Error::missing_field("values"))?)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Shape, A::Error> {
        let (mut shape, mut found) = (None, None);
        while let Some(field) = fields.next_key()? {
            match field {
                Field::Shape if shape.is_some() => return Err(Error::duplicate_field("shape")),
                Field::Values if found.is_some() => return Err(Error::duplicate_field("values")),
                Field::Shape => {
                    shape = Some(fields.next_value()?);
                    self.0.needed = shape.as_ref().map(self.0.count.needed);
                }
                Field::Values => found = Some(fields.next_value_seed(&mut self.0)?),
                Field::Other => _ = fields.next_value::<IgnoredAny>()?,
            }
        }
        let shape = shape.ok_or_else(|| Error::missing_field("shape"))?;
        self.check(shape, found.ok_or_else(|| Error::missing_field("values"))?)
    }
}

/// Reads the list of values, and counts them.
struct Values<'a, T> {
    count: Count,
    /// Not known if the file has the values before the shape.
    needed: Option<usize>,
    capacity: usize,
    keep: &'a mut dyn FnMut(T),
}

impl<'de, T: Deserialize<'de>> DeserializeSeed<'de> for &mut Values<'_, T> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for &mut Values<'_, T> {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of values")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<usize, A::Error> {
        let needed = self.needed.filter(|&needed| needed <= self.capacity);
        let kept = needed.unwrap_or(self.capacity);
        let most = needed.map_or(kept, |needed| needed + self.count.counted_beyond);
        for found in 0..most {
            match values.next_element()? {
                Some(value) if found < kept => (self.keep)(value),
                Some(_) => {}
                None => return Ok(found),
            }
        }
        values.next_element_seed(match needed {
            Some(needed) => Surplus::Shape(needed),
            None => Surplus::Storage(self.capacity),
        })?;
        Ok(most)
    }
}

/// Refuses a value without reading it, as the shape or the storage has room for only so many.
pub(super) enum Surplus {
    Shape(usize),
    Storage(usize),
}

impl<'de> DeserializeSeed<'de> for Surplus {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, _: D) -> Result<(), D::Error> {
        Err(match self {
            Self::Shape(needed) => miscount(needed, "more"),
            Self::Storage(capacity) => Error::custom(format_args!(
                "invalid length {}, as the storage holds only {capacity} values",
                capacity + 1
            )),
        })
    }
}

fn miscount<E: Error>(needed: usize, found: impl fmt::Display) -> E {
    E::custom(format_args!(
        "the shape takes {needed} values, but there are {found}"
    ))
}
