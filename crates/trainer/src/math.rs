//! The arithmetic that the fits share. All of it is inlined, to be compiled for each instruction set.

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], values: &[f32; N], scale: f32) {
    for i in 0..N {
        sum[i] += values[i] * scale;
    }
}

/// In 16 parts, which the compiler can add side by side.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut parts = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        add_scaled(&mut parts, &std::array::from_fn(|i| a[i] * b[i]), 1.0);
    }
    parts.iter().sum()
}

/// Turns scores into chances.
#[inline(always)]
pub fn soften<T>(moves: &mut [(T, f32)]) {
    let most = moves.iter().fold(f32::MIN, |most, (_, score)| most.max(*score));
    moves.iter_mut().for_each(|(_, score)| *score = (*score - most).max(-30.0).exp());
    let sum: f32 = moves.iter().map(|(_, chance)| chance).sum();
    moves.iter_mut().for_each(|(_, chance)| *chance /= sum);
}

/// AdaGrad: adds a gradient's mean square to a row's sum of them, and returns the share of a step
/// that the row should take. Some `experience` keeps its first steps from being the largest.
#[inline(always)]
pub fn caution(squares: &mut f32, square: f32, experience: f32) -> f32 {
    *squares += square;
    (experience + *squares).sqrt().recip()
}
