//! Bytes to text as they arrive: UTF-8, or UTF-16 behind a byte-order mark.

use encoding_rs::UTF_8;

pub struct Decoder(encoding_rs::Decoder);

impl Decoder {
    pub fn new() -> Self {
        Self(UTF_8.new_decoder())
    }

    /// Appends `bytes` to `text`, with U+FFFD for what is malformed. No bytes means the end.
    pub fn decode(&mut self, bytes: &[u8], text: &mut String) {
        let worst_case = self.0.max_utf8_buffer_length(bytes.len());
        text.reserve(worst_case.expect("reads are far smaller than the address space"));
        // With room for the worst case, the decoder takes every byte.
        let _ = self.0.decode_to_string(bytes, text, bytes.is_empty());
    }
}

pub fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}
