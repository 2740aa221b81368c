//! Ranges that a spreadsheet took for dates.

/// How each month starts in English, French, German, Spanish, Italian, Portuguese and Dutch.
const MONTHS: [&[&str]; 12] = [
    &["jan", "ene", "gen"],
    &["feb", "fév", "fev"],
    &["mar", "mär", "mrz", "mrt"],
    &["apr", "avr", "abr"],
    &["may", "mai", "mag", "mei"],
    &["jun", "juin", "giu"],
    &["jul", "juil", "lug"],
    &["aug", "aoû", "ago"],
    &["sep", "set"],
    &["oct", "okt", "ott", "out"],
    &["nov"],
    &["dec", "déc", "dez", "dic"],
];

/// The two numbers that were typed, in no certain order, if lower-case `text` is a date:
/// `6-jan`, `jan-50`, `01/06/2027`, `2027-01-06`.
pub fn typed_numbers(text: &str) -> Option<[i32; 2]> {
    let parts: Vec<_> =
        text.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty()).take(4).collect();
    let month = |part: &str| {
        let is_word = part.len() <= "september".len() && part.chars().all(char::is_alphabetic);
        let is_month = |starts: &&[&str]| starts.iter().any(|start| part.starts_with(start));
        let index = MONTHS.iter().position(is_month).filter(|_| is_word)?;
        Some(index as i32 + 1)
    };
    let number = |part: &str| month(part).or_else(|| part.parse().ok());
    let is_year = |part: &str| matches!(part.len(), 2 | 4) && part.parse::<u16>().is_ok();
    match *parts.as_slice() {
        [a, b] if month(a).is_some() != month(b).is_some() => Some([number(a)?, number(b)?]),
        [year, a, b] if year.len() == 4 && is_year(year) => Some([number(a)?, number(b)?]),
        [a, b, year] if is_year(year) => Some([number(a)?, number(b)?]),
        _ => None,
    }
}
