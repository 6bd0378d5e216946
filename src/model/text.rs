//! Turns a file's bytes into text.

use std::borrow::Cow;

/// The text of a file: UTF-8, or the UTF-16 that a byte order mark announces. The mark is dropped,
/// and what cannot be decoded becomes U+FFFD.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    // A library for this would bring the tables of forty other encodings, 145 KB in all.
    let (rest, unit): (&[u8], fn([u8; 2]) -> u16) = match bytes {
        [0xFF, 0xFE, rest @ ..] => (rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => (rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => return String::from_utf8_lossy(rest),
    };
    let (pairs, odd_byte) = rest.as_chunks();
    let units = pairs.iter().map(|&pair| unit(pair)).chain(odd_byte.iter().map(|_| 0xFFFD));
    char::decode_utf16(units).map(|found| found.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

#[cfg(test)]
mod tests {
    use super::decode_text;

    #[test]
    fn marks_are_followed_and_dropped() {
        assert_eq!(decode_text(b"a\xC3\xA9\xFF"), "aé\u{FFFD}");
        assert_eq!(decode_text(b"\xEF\xBB\xBFa"), "a");
        assert_eq!(decode_text(b"\xFF\xFEa\0\x3E\xD8\x9E\xDD"), "a\u{1F99E}");
        assert_eq!(decode_text(b"\xFE\xFF\0a\xD8\x3E\0b\0"), "a\u{FFFD}b\u{FFFD}");
    }
}
