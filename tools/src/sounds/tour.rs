//! The music of the Tour's stages. All keep to the white keys, as the effects do.

use super::dodge::Tune;
use super::voice::{CHIME, SAW, SQUARE, TRIANGLE, Voice};

const BELL: Voice = Voice::new(CHIME, 0.3).fading(0.006, 0.06);
const ORGAN: Voice = Voice::new(SQUARE, 0.5).fading(0.012, 0.03);
const ICICLE: Voice = Voice::new(CHIME, 0.1).fading(0.004, 0.03);
const REED: Voice = Voice::new(SAW, 0.4).fading(0.02, 0.03);
const CROAK: Voice = Voice::new(TRIANGLE, 0.12).fading(0.004, 0.02);
const SIREN: Voice = Voice::new(SAW, 0.15).fading(0.005, 0.02);

/// Each with the name of its file, and its beat in milliseconds.
pub const TUNES: [(&str, u32, Tune); 6] = [
    // A slow sunrise in C major.
    (
        "first-light",
        576,
        Tune {
            lead: BELL,
            echo: 3,
            bass: ". . R .",
            hats: &[2],
            bars: [
                ("C5 - - - E5 - G5 - - - E5 - G5 - . .", ". G3 C4 E4", "C3"),
                ("A5 - - - G5 - E5 - - - D5 - C5 - . .", ". A3 C4 E4", "A2"),
                ("A4 - - - C5 - F5 - - - E5 - C5 - . .", ". A3 C4 F4", "F2"),
                ("D5 - - - - - B4 - D5 - G5 - - - . .", ". B3 D4 G4", "G2"),
                ("C5 - - - E5 - G5 - - - A5 - C6 - . .", ". G3 C4 E4", "C3"),
                ("B5 - - - G5 - E5 - - - G5 - B5 - . .", ". G3 B3 E4", "E2"),
                ("A5 - - - F5 - D5 - - - E5 - F5 - . .", ". A3 D4 F4", "D3"),
                ("G5 - - - D5 - B4 - D5 - - - - - . .", ". G3 B3 D4", "G2"),
            ],
        },
    ),
    // A fairground organ, whose phrases come back the way that they went.
    (
        "carousel",
        512,
        Tune {
            lead: ORGAN,
            echo: 2,
            bass: ". . R -",
            hats: &[2],
            bars: [
                ("G4 - B4 - D5 - G5 - F5 E5 D5 - B4 - . .", ". . D4 B3", "G2"),
                ("C5 - E5 - G5 - C6 - B5 A5 G5 - E5 - . .", ". . E4 C4", "C3"),
                ("A5 - F5 - C5 - A4 - B4 C5 D5 - F5 - . .", ". . F4 C4", "F2"),
                ("G5 - D5 - B4 - G4 - A4 B4 D5 - - - . .", ". . D4 B3", "G2"),
                ("B4 - D5 E5 F5 - G5 - D5 - B4 - G4 - . .", ". . D4 B3", "G2"),
                ("E5 - G5 A5 B5 - C6 - G5 - E5 - C5 - . .", ". . E4 C4", "C3"),
                ("F5 - D5 C5 B4 - A4 - D5 - F5 - A5 - . .", ". . F4 D4", "D3"),
                ("G5 - F5 - E5 - D5 - C5 - B4 - A4 - . .", ". . D4 B3", "G2"),
            ],
        },
    ),
    // Runs that tumble down in D dorian, faster and faster.
    (
        "avalanche",
        480,
        Tune {
            lead: ICICLE,
            echo: 3,
            bass: ". R R R",
            hats: &[2, 3],
            bars: [
                ("D6 - - - A5 - F5 - E5 D5 C5 A4 D5 - . .", "D4 A3 F3 A3", "D2"),
                ("C6 - - - G5 - E5 - D5 C5 B4 G4 C5 - . .", "C4 G3 E3 G3", "C3"),
                ("B5 - - - G5 - D5 - C5 B4 A4 G4 B4 - . .", "B3 G3 D3 G3", "G2"),
                ("A5 - E5 - C5 - A4 - A5 G5 E5 D5 C5 B4 A4 .", "C4 A3 E3 A3", "A2"),
                ("D6 - C6 - A5 - F5 - A5 G5 F5 E5 D5 - . .", "D4 A3 F3 A3", "D2"),
                ("C6 - A5 - F5 - C5 - F5 E5 D5 C5 A4 - . .", "C4 A3 F3 A3", "F2"),
                ("D6 - B5 - G5 - D5 - G5 F5 E5 D5 B4 - . .", "B3 G3 D3 G3", "G2"),
                ("E6 D6 C6 B5 A5 G5 F5 E5 D5 C5 B4 A4 C5 - E5 .", "C4 A3 E3 A3", "A2"),
            ],
        },
    ),
    // A reed that winds off the beat, in E phrygian.
    (
        "sidewinder",
        448,
        Tune {
            lead: REED,
            echo: 3,
            bass: ". R . R",
            hats: &[1, 2],
            bars: [
                (". . E5 F5 E5 - - D5 E5 - - B4 - - . .", "E3 . B3 E4", "E2"),
                (". . F5 G5 F5 - - E5 F5 - - C5 - - . .", "F3 . C4 F4", "F2"),
                (". . G5 A5 G5 - F5 - E5 - F5 D5 - - . .", "D3 . A3 D4", "D2"),
                ("E5 - - F5 - - E5 - B4 C5 B4 - - - . .", "E3 . B3 E4", "E2"),
                (". . B5 C6 B5 - - A5 B5 - - E5 - - . .", "E3 . B3 G4", "E2"),
                (". . A5 B5 A5 - - G5 A5 - - F5 - - . .", "F3 . C4 A4", "F2"),
                ("G5 - - F5 - - D5 - F5 - - D5 - C5 B4 .", "G3 . D4 G4", "G2"),
                ("C5 - - F5 - - C5 - F5 E5 - - - - . .", "F3 . C4 F4", "F2"),
            ],
        },
    ),
    // A tune of octave leaps, in F lydian.
    (
        "leapfrog",
        384,
        Tune {
            lead: CROAK,
            echo: 2,
            bass: ". . R R",
            hats: &[2],
            bars: [
                ("F4 - F5 . A4 - A5 . C5 - C6 . B5 A5 . .", "F3 C4 A3 F4", "F2"),
                ("G4 - G5 . B4 - B5 . D5 - G5 . A5 B5 . .", "G3 D4 B3 G4", "G2"),
                ("E5 - E4 . G5 - G4 . B5 - B4 . G5 E5 . .", "E3 B3 G3 E4", "E2"),
                ("A4 - A5 . E5 - C6 . A5 . E5 . C5 - . .", "A3 E4 C4 A4", "A2"),
                ("F5 - F4 . C6 - C5 . A5 - A4 . B4 C5 . .", "F3 C4 A3 F4", "F2"),
                ("D5 - D6 . B4 - B5 . G4 - G5 . F5 E5 . .", "G3 D4 B3 G4", "G2"),
                ("C5 - C6 . G4 - G5 . E5 - C6 . B5 G5 . .", "C4 G4 E4 G4", "C3"),
                ("D5 - D6 . A4 - A5 . G4 . G5 . E5 - . .", "D3 A3 F3 D4", "D3"),
            ],
        },
    ),
    // A restless figure over a bass that hardly moves, in A minor.
    (
        "eclipse",
        352,
        Tune {
            lead: SIREN,
            echo: 3,
            bass: ". R R R",
            hats: &[1, 2, 3],
            bars: [
                ("A4 A4 E5 A4 F5 A4 E5 A4 D5 A4 E5 A4 C5 - B4 .", "A3 E3 A3 C4", "A1"),
                ("A4 A4 E5 A4 G5 A4 F5 A4 E5 - D5 - E5 - . .", "A3 E3 A3 C4", "A1"),
                ("F4 F4 C5 F4 E5 F4 C5 F4 B4 F4 C5 F4 A4 - G4 .", "F3 C3 F3 A3", "F2"),
                ("E4 E4 B4 E4 D5 E4 B4 E4 F5 - E5 - B4 - . .", "E3 B2 E3 G3", "E2"),
                ("A5 - - E5 - - C6 - B5 - A5 - E5 - F5 .", "A3 E3 A3 C4", "A1"),
                ("D6 - - A5 - - F5 - E5 - D5 - F5 - A5 .", "D3 A3 D4 F4", "D2"),
                ("C6 - - A5 - - F5 - B5 - - F5 - - D5 .", "F3 C3 F3 A3", "F2"),
                ("E5 B5 E5 A5 E5 G5 E5 F5 E5 D5 C5 B4 E5 - . .", "E3 B2 E3 G3", "E2"),
            ],
        },
    ),
];
