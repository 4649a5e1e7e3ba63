//! Ways to damage bytes and JSON.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::Rng;

const NUMBERS: &str = "0 1 2 3 -1 -0 +1 10 11 499 500 501 1000000 2147483647 -2147483648 4294967296 \
    9223372036854775807 -9223372036854775808 18446744073709551615 99999999999999999999999 1e9 0x7 1_0";
const MARKS: &str = "\n\r\t\0 \"',;:|#%=\\/.*-OXox@$\x1b\x1aéİ\u{301}\u{feff}🎲";
const WORDS: &str = "hit,sunk,won,miss,ok,cheater,your turn,J10,K0,rock,start payoff=,round,end,\
    Plateau 1 1:,Anfield 2 1:,Piece 1 1:,$$$ exec p2,name,repository,%FF,%0A,</script>,\
    wrap,01edu,map00,forfeit,rps,filler,battleship,timeout,void,draw";

pub(super) fn bytes(sound: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    for _ in 0..*[1, 1, 2, 3, 8].choose(rng).unwrap() {
        let at = rng.random_range(0..=bytes.len());
        let short = at..bytes.len().min(at + rng.random_range(0..4));
        let line = run_around(&bytes, at, |byte| byte != b'\n');
        let whole_line = line.start..bytes.len().min(line.end + 1);
        let (range, new) = match rng.random_range(0..11) {
            0 => (short, vec![rng.random()]),
            1 => (short, one_of(MARKS.split(""), rng).into()),
            2 => (
                at..bytes.len().min(at + 1),
                Vec::from_iter(sound.choose(rng).copied()),
            ),
            3 => (short, one_of(WORDS.split(','), rng).into()),
            4 => (line, one_of(WORDS.split(','), rng).into()),
            5 | 6 => (
                number_after(&bytes, at),
                one_of(NUMBERS.split(' '), rng).into(),
            ),
            7 => (
                whole_line.clone(),
                bytes[whole_line].repeat(rng.random_range(0..3)),
            ),
            8 => (short.clone(), bytes[short].repeat(rng.random_range(0..600))),
            9 => {
                let other = run_around(sound, rng.random_range(0..=sound.len()), |it| it != b'\n');
                (line, sound[other].to_vec())
            }
            _ => (at..rng.random_range(at..=bytes.len()), Vec::new()),
        };
        bytes.splice(range, new);
    }
    bytes
}

/// Mostly keeps the document's shape, so that it gets past the JSON parser.
pub(super) fn json(sound: &[u8], rng: &mut Rng) -> Vec<u8> {
    if rng.random_ratio(1, 8) {
        return bytes(sound, rng);
    }
    let mut document = serde_json::from_slice(sound).unwrap();
    for _ in 0..rng.random_range(1..4) {
        damage(&mut document, rng);
    }
    document.to_string().into()
}

fn damage(value: &mut Value, rng: &mut Rng) {
    let mut children: Vec<&mut Value> = match value {
        _ if rng.random_ratio(1, 30) => {
            return *value = [json!(null), json!([]), json!({})]
                .choose(rng)
                .unwrap()
                .clone();
        }
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        Value::String(text) => {
            return *text = String::from_utf8_lossy(&bytes(text.as_bytes(), rng)).into();
        }
        _ => return *value = one_of(NUMBERS.split(' '), rng).parse().unwrap_or(json!(0)),
    };
    if !children.is_empty() {
        damage(
            children.swap_remove(rng.random_range(0..children.len())),
            rng,
        );
    }
}

fn one_of<'a>(items: impl Iterator<Item = &'a str>, rng: &mut Rng) -> &'a str {
    Vec::from_iter(items).choose(rng).unwrap()
}

fn number_after(bytes: &[u8], at: usize) -> Range<usize> {
    let digit = bytes[at..].iter().position(u8::is_ascii_digit).unwrap_or(0);
    run_around(bytes, at + digit, |byte| byte.is_ascii_digit())
}

fn run_around(bytes: &[u8], at: usize, belongs: impl Fn(u8) -> bool) -> Range<usize> {
    let before = bytes[..at]
        .iter()
        .rev()
        .take_while(|&&byte| belongs(byte))
        .count();
    at - before
        ..at + bytes[at..]
            .iter()
            .take_while(|&&byte| belongs(byte))
            .count()
}
