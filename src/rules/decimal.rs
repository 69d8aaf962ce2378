//! How digits are laid out as text.

/// Smaller numbers are written in exponent form.
const LEAST_PLAIN_EXPONENT: i32 = -6;

/// Writes `d.ddd × 10^exponent` without trailing zeros. `digits` starts with a digit other than 0.
pub fn lay_out(digits: &str, exponent: i32) -> String {
    let digits = digits.trim_end_matches('0');
    if digits.is_empty() {
        return "0".to_owned();
    }
    if exponent < LEAST_PLAIN_EXPONENT {
        return format!("{}e{exponent}", with_point_after(digits, 1));
    }
    match usize::try_from(exponent) {
        Ok(exponent) => with_point_after(digits, exponent + 1),
        Err(_) => format!("0.{}{digits}", "0".repeat((-exponent - 1) as usize)),
    }
}

fn with_point_after(digits: &str, whole: usize) -> String {
    if digits.len() <= whole {
        digits.to_owned() + &"0".repeat(whole - digits.len())
    } else {
        [&digits[..whole], ".", &digits[whole..]].concat()
    }
}
