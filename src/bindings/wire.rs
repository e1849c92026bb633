//! Encodes messages as bytes, which can be posted to a worker. Both ends run the same WebAssembly
//! module, so they always agree on the format.

use js_sys::{Array, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::engine::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::engine::sim::{OutOfMemory, try_filled};
use crate::host::SendCommands;
use crate::interface::Error;

pub fn encode(message: &impl Serialize) -> Result<Uint8Array, Error> {
    let mut bytes = buffer(postcard::experimental::serialized_size(message).map_err(garbled)?)?;
    Ok(Uint8Array::from(&*postcard::to_slice(message, &mut bytes).map_err(garbled)?))
}

pub fn decode<Message: DeserializeOwned>(message: &Uint8Array) -> Result<Message, Error> {
    let mut bytes = buffer(message.length() as usize)?;
    message.copy_to(&mut bytes);
    if is_large(bytes.len()) {
        check_room_for(bytes.len())?;
    }
    postcard::from_bytes(&bytes).map_err(garbled)
}

/// `post` is given each batch of commands, encoded.
pub fn sender(post: impl Fn(Array) + 'static) -> SendCommands {
    Box::new(move |commands| {
        // One that cannot be encoded must not hold up the others.
        let encoded: Vec<_> = commands.iter().map(encode).collect();
        post(encoded.iter().flatten().collect());
        encoded.into_iter().try_for_each(|bytes| bytes.map(drop))
    })
}

fn garbled(cause: postcard::Error) -> Error {
    Error::Internal(format!(
        "a message between threads was garbled (postcard error {})",
        cause as usize
    ))
}

/// Only a shape's pixels are large. Anything else fits in the spare memory, so that a lack of
/// memory can itself be reported.
const fn is_large(length: usize) -> bool {
    length >= SPARE_BYTES / 16
}

fn buffer(length: usize) -> Result<Vec<u8>, OutOfMemory> {
    if is_large(length) { try_filled(length, 0) } else { Ok(vec![0; length]) }
}
