//! The audience: many throats on one vowel, none quite in time or in tune.

use super::layers::Layers;
use super::oscillator::Xorshift;
use super::tone::{noise, saw, sine};

const THROATS: u32 = 24;

struct Shout {
    /// The resonances that make the vowel, in hertz.
    formants: [f32; 2],
    /// The last pitch as a multiple of the first.
    bend: f32,
    attack: f32,
    seconds: f32,
}

/// "Aah", with applause and a whistle.
pub(super) fn cheer() -> Layers {
    let whistle = sine(1900.0, 0.5).glide_to(2700.0).vibrato(5.0, 0.03).envelope(0.15, 2.0);
    let applause = Layers::default().scatter(110, 2.0, 1.0, |random| {
        let hertz = random.between(1000.0, 2800.0);
        noise(random.between(0.02, 0.04)).band_pass(hertz, hertz, 1.5)
    });
    shout(&Shout { formants: [780.0, 1300.0], bend: 1.15, attack: 0.3, seconds: 2.2 })
        .layer(0.25, 1.0, &applause)
        .at(0.45, 0.08, whistle)
        .echo(0.083, 0.35)
}

/// A sharp breath, then a falling "ooh".
pub(super) fn gasp() -> Layers {
    Layers::of(0.7, noise(0.3).band_pass(1100.0, 1900.0, 1.5).envelope(0.12, 2.5))
        .layer(0.1, 1.0, &shout(&Shout { formants: [420.0, 820.0], bend: 0.7, attack: 0.14, seconds: 1.0 }))
        .echo(0.083, 0.35)
}

fn shout(shout: &Shout) -> Layers {
    let mut random = Xorshift::new(THROATS);
    let mut mix = Layers::default();
    for _ in 0..THROATS {
        let start = random.between(0.0, shout.attack);
        let hertz = random.between(150.0, 420.0);
        let throat = saw(hertz, shout.seconds * random.between(0.6, 1.0))
            .glide_to(hertz * shout.bend * random.between(0.85, 1.15))
            .vibrato(random.between(2.0, 7.0), 0.035)
            .envelope(shout.attack, 2.8);
        for formant in shout.formants {
            let formant = formant * random.between(0.85, 1.15);
            mix = mix.at(start, 0.16, throat.band_pass(formant, formant, 4.0));
        }
    }
    // Noise on the same vowel stands for everyone who is too far away to pick out.
    shout.formants.into_iter().fold(mix, |mix, formant| {
        let roar = noise(shout.seconds + random.between(0.1, 0.2)).band_pass(formant, formant * 0.9, 2.0);
        mix.and(1.3, roar.envelope(shout.attack * 1.5, 3.5))
    })
}
