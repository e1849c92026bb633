//! Encodes commands and reports as bytes, which can be posted to a worker. Both ends run the same
//! WebAssembly module, so they always agree on the format.

use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::engine::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::engine::sim::{OutOfMemory, try_filled};

/// Serialises `message`. If memory is short it returns an empty array, which [`decode`] then
/// reports as out of memory.
pub fn encode(message: &impl Serialize) -> Uint8Array {
    let length = postcard::experimental::serialized_size(message).unwrap_or(0);
    let mut bytes = buffer(length).unwrap_or_default();
    Uint8Array::from(&*postcard::to_slice(message, &mut bytes).unwrap_or_default())
}

/// Deserialises a message from [`encode`]. Every failure is reported as out of memory.
pub fn decode<Message: DeserializeOwned>(message: &Uint8Array) -> Result<Message, OutOfMemory> {
    let mut bytes = buffer(message.length() as usize)?;
    message.copy_to(&mut bytes);
    check_room_for(bytes.len())?;
    postcard::from_bytes(&bytes).map_err(|_| OutOfMemory)
}

/// Allocates `length` zeroed bytes. Only a large request can return an error, and only a shape's
/// pixels are that large.
fn buffer(length: usize) -> Result<Vec<u8>, OutOfMemory> {
    if length < SPARE_BYTES / 16 { Ok(vec![0; length]) } else { try_filled(length, 0) }
}
