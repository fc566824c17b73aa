//! Which encoding a text file was saved in.

/// How much of a file's start [`detect_encoding`] should see.
pub const ENCODING_SAMPLE_BYTES: usize = 64 << 10;

/// Names the encoding by its label in the WHATWG Encoding Standard, which the command and browsers both know.
///
/// PowerShell saves UTF-16, and Korean Windows programs print CP949, which that standard calls `euc-kr`.
pub fn detect_encoding(start: &[u8]) -> &'static str {
    let is_mostly_zero = |offset: usize| {
        let zeros = start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
        zeros * 4 > start.len()
    };
    match start {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ if is_mostly_zero(1) => "utf-16le",
        _ if is_mostly_zero(0) => "utf-16be",
        // The sample may end in the middle of a character, which is no error in the file.
        _ if str::from_utf8(start).is_err_and(|error| error.error_len().is_some()) => legacy_encoding(start),
        _ => "utf-8",
    }
}

/// Hangul comes as pairs of high bytes. A high byte alone is a Western accent, quote or hard space.
fn legacy_encoding(start: &[u8]) -> &'static str {
    let runs = start.split(u8::is_ascii).filter(|run| !run.is_empty());
    let (paired, odd): (Vec<_>, Vec<_>) = runs.partition(|run| run.len() % 2 == 0);
    if paired.len() > odd.len() { "euc-kr" } else { "windows-1252" }
}
