//! Arithmetic that gives the same bits on any machine, in shapes that compile to vector code.

const LANES: usize = 16;

/// Close to `e^x` for `x <= 0`. The platform's `exp` may round differently elsewhere.
fn exp(x: f32) -> f32 {
    // Stops short of subnormal numbers, which are slow.
    let base = 1.0 + if x > -30.0 { x } else { -30.0 } / 256.0;
    (0..8).fold(base, |power, _| power * power)
}

/// Turns scores into shares that add up to one.
pub(super) fn softmax(scores: &mut [f32]) {
    let greatest = greatest(scores);
    scores
        .iter_mut()
        .for_each(|score| *score = exp(*score - greatest));
    let scale = 1.0 / sum(scores);
    scores.iter_mut().for_each(|score| *score *= scale);
}

#[inline]
pub(super) fn greatest(values: &[f32]) -> f32 {
    reduce(values, f32::MIN, |a, b| if a > b { a } else { b })
}

#[inline]
pub fn sum(values: &[f32]) -> f32 {
    reduce(values, 0.0, |a, b| a + b)
}

#[inline]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let (a, a_rest) = a.as_chunks::<LANES>();
    let (b, b_rest) = b.as_chunks::<LANES>();
    let mut lanes = [0.0; LANES];
    for (a, b) in a.iter().zip(b) {
        for lane in 0..LANES {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes
        .into_iter()
        .chain(a_rest.iter().zip(b_rest).map(|(a, b)| a * b))
        .sum()
}

#[inline]
pub fn add_scaled(totals: &mut [f32], scale: f32, values: &[f32]) {
    totals
        .iter_mut()
        .zip(values)
        .for_each(|(total, value)| *total += scale * value);
}

/// Fades a running total and adds to it. What has all but faded becomes zero rather than subnormal.
pub(super) fn fade(total: &mut f32, memory: f32, new: f32) {
    let faded = *total * memory + new;
    *total = if faded.abs() > 1e-12 { faded } else { 0.0 };
}

/// Keeps the sign and the order of any number, between -1 and 1.
pub(super) fn squash(x: f32) -> f32 {
    x / (1.0 + x.abs())
}

#[inline]
fn reduce(values: &[f32], start: f32, join: impl Fn(f32, f32) -> f32) -> f32 {
    let (chunks, rest) = values.as_chunks::<LANES>();
    if chunks.is_empty() {
        return rest.iter().copied().fold(start, join);
    }
    let mut lanes = [start; LANES];
    for chunk in chunks {
        for lane in 0..LANES {
            lanes[lane] = join(lanes[lane], chunk[lane]);
        }
    }
    lanes.iter().chain(rest).copied().fold(start, join)
}
