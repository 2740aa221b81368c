//! Joins an accent to its letter, where a program has saved the two apart.

/// A combining mark, the small letters that take it, and what each becomes.
const ACCENTS: [(char, &str, &str); 13] = [
    ('\u{300}', "aeiou", "àèìòù"),
    ('\u{301}', "aceilnorsuyzαεηιουω", "áćéíĺńóŕśúýźάέήίόύώ"),
    ('\u{302}', "aeiouwy", "âêîôûŵŷ"),
    ('\u{303}', "ainou", "ãĩñõũ"),
    ('\u{304}', "aeiou", "āēīōū"),
    ('\u{306}', "aguиу", "ăğŭйў"),
    ('\u{307}', "cegz", "ċėġż"),
    ('\u{308}', "aeiouyеі", "äëïöüÿёї"),
    ('\u{30a}', "au", "åů"),
    ('\u{30b}', "ou", "őű"),
    ('\u{30c}', "cdelnrstz", "čďěľňřšťž"),
    ('\u{327}', "cgklnst", "çģķļņşţ"),
    ('\u{328}', "aeiu", "ąęįų"),
];

/// For text in lower case. It knows the usual letters of European languages.
pub fn composed(text: String) -> String {
    if text.is_ascii() {
        return text;
    }
    text.chars().fold(String::new(), |mut text, next| {
        let joined = text.chars().next_back().and_then(|letter| join(letter, next));
        if joined.is_some() {
            text.pop();
        }
        text.push(joined.unwrap_or(next));
        text
    })
}

fn join(letter: char, mark: char) -> Option<char> {
    let (_, plain, accented) = ACCENTS.iter().find(|accent| accent.0 == mark)?;
    accented.chars().nth(plain.chars().position(|other| other == letter)?)
}
