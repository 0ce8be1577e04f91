//! Bytes as short text that is safe in a link. The zlib stream carries a checksum.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::{deflate, inflate};

use super::{DataError, format::past_mib};

pub fn pack(bytes: &[u8]) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(deflate::compress_to_vec_zlib(bytes, 6))
}

pub fn unpack(text: &str, most_mib: usize) -> Result<Vec<u8>, DataError> {
    let packed = BASE64_URL_SAFE_NO_PAD.decode(text).map_err(|_| DataError::Altered)?;
    inflate::decompress_to_vec_zlib_with_limit(&packed, most_mib << 20).map_err(|error| match error
        .status
    {
        inflate::TINFLStatus::HasMoreOutput => past_mib(most_mib),
        _ => DataError::Altered,
    })
}
