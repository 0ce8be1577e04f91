//! The five places of Bamboo Poop.

use std::path::Path;

use anyhow::Result;

use super::place::Place;
use super::props::*;

/// The first is in the game's own folder.
const CHAPTERS: [(&str, Place); 5] = [
    ("", MEADOW),
    ("the-bamboo-garden", GARDEN),
    ("the-old-teahouse", TEAHOUSE),
    ("the-night-market", MARKET),
    ("moon-mountain", MOUNTAIN),
];

pub fn write(folder: &Path) -> Result<()> {
    CHAPTERS.iter().try_for_each(|(name, place)| place.write(&folder.join(name)))
}

/// A sandy clearing in a thicket of bamboo.
#[rustfmt::skip]
const MEADOW: Place = Place {
    colours: [
        0x12331f, 0x8fd95c, 0x1f6234, 0x2c7f3c, 0x49a646,
        0xb5d95a, 0x7fae3a, 0xe9d49c, 0xdcc388, 0xf4e4b6,
    ],
    top: &[
        "33243332",
        "32443323",
        "34433244",
        "33332443",
        "23333433",
        "44323332",
        "43244323",
        "33443333",
    ],
    face: &[
        "22222222",
        "56025602",
        "11025602",
        "56021102",
        "56025602",
        "66026602",
    ],
    floor: &["7"],
    other_floor: None,
    specks: &[&["8..9", ".8.."], &[".88", "899"], &["9...", "..8.", "8..."]],
    props: &[TUFT, DARK_TUFT, FLOWERS, BUSH, TUFT, STONE, MUSHROOM, SHOOTS],
    ornaments: &[BLOSSOM],
    surroundings: [0x74b455, 0x1b3324],
};

/// Raked gravel behind a bamboo fence, on an island in a pond.
#[rustfmt::skip]
const GARDEN: Place = Place {
    colours: [
        0x2c3a1a, 0xeef0a8, 0xd6dc82, 0x9db04c, 0x5f7a2e,
        0xc2cf66, 0x87a040, 0xdcdfd8, 0xc9cdc8, 0xeff1ea,
    ],
    top: &[
        "42244224",
        "23322332",
        "23322332",
        "42244224",
    ],
    face: &[
        "33443344",
        "56405640",
        "22405640",
        "56402240",
        "56405640",
        "66406640",
    ],
    floor: &[
        "77777777",
        "77777777",
        "99999999",
        "88888888",
    ],
    other_floor: None,
    specks: &[&[".88.", "8998", ".88."], &["8.", ".8"]],
    props: &[RIPPLE, SMALL_RIPPLE, LILY_PAD, RIPPLE, LOTUS, SMALL_RIPPLE, KOI, LILY_PAD],
    ornaments: &[],
    surroundings: [0x287884, 0x14333a],
};

/// Straw mats between paper screens, on an autumn evening.
#[rustfmt::skip]
const TEAHOUSE: Place = Place {
    colours: [
        0x2a1610, 0xb0774a, 0x85502e, 0x74442a, 0x5e3620,
        0xfff0cf, 0xecd2a0, 0xcfcb88, 0xc0bb78, 0xa5a566,
    ],
    top: &[
        "2222222222222223",
        "2223322222222223",
        "3333333333333333",
        "4444444444444444",
        "2222222322222222",
        "2222222322233222",
        "3333333333333333",
        "4444444444444444",
    ],
    face: &[
        "44444444",
        "45554555",
        "45554555",
        "44444444",
        "46664666",
        "46664666",
    ],
    floor: &[
        "7777777777777779",
        "8888888888888889",
        "7777777777777779",
        "8888888888888889",
        "7777777777777779",
        "8888888888888889",
        "7777777777777779",
        "8888888888888889",
        "7777777777777779",
        "8888888888888889",
        "7777777777777779",
        "8888888888888889",
        "7777777777777779",
        "8888888888888889",
        "7777777777777779",
        "9999999999999999",
    ],
    other_floor: Some(&[
        "7878787878787879",
        "7878787878787879",
        "7878787878787879",
        "7878787878787879",
        "7878787878787879",
        "7878787878787879",
        "7878787878787879",
        "7878787878787879",
        "7878787878787879",
        "7878787878787879",
        "7878787878787879",
        "7878787878787879",
        "7878787878787879",
        "7878787878787879",
        "7878787878787879",
        "9999999999999999",
    ]),
    specks: &[],
    props: &[MAPLE_LEAF, FALLEN_LEAVES, PEBBLES, STONE_LANTERN, FALLEN_LEAVES, MAPLE_LEAF, DARK_TUFT, STONE],
    ornaments: &[TEAPOT, BONSAI],
    surroundings: [0x5c4038, 0x2c1c1c],
};

/// Cobbles between the awnings of stalls, by the light of lanterns.
#[rustfmt::skip]
const MARKET: Place = Place {
    colours: [
        0x1a1026, 0xffd9a8, 0xc8384a, 0xf0cfa8, 0x7a2038,
        0xffbe50, 0x6a3a2c, 0x7670a4, 0x686294, 0x8580b2,
    ],
    top: &["22333322"],
    face: &[
        "22333322",
        "40033004",
        "65566556",
        "65566556",
        "66666666",
        "40444404",
    ],
    floor: &[
        "9999999899999998",
        "9777777897777778",
        "7777777877777778",
        "8888888888888888",
        "9998999999989999",
        "7778977777789777",
        "7778777777787777",
        "8888888888888888",
    ],
    other_floor: None,
    specks: &[&["5.", ".."], &[".2", "3."]],
    props: &[FIREFLIES, PAVING, LAMP_POST, PAVING, BASKET, FIREFLIES, CRATE, PAVING],
    ornaments: &[LANTERN],
    surroundings: [0x1b1638, 0x120e26],
};

/// Frosty slate among snowy rocks, high above the clouds.
#[rustfmt::skip]
const MOUNTAIN: Place = Place {
    colours: [
        0x161c3c, 0xffffff, 0xe2ecfc, 0xcddbf4, 0xaabce4,
        0x56608c, 0x3c4470, 0x8aa0c8, 0x7e93bd, 0xa2b6da,
    ],
    top: &[
        "2222222222222222",
        "2222222222233222",
        "2233222222222222",
        "2222222222222222",
        "2222222223222222",
        "2222222222222222",
        "2222332222222222",
        "2222222222222232",
    ],
    face: &[
        "4224442244224244",
        "5445554455445455",
        "5556555655565556",
        "6556655665556656",
        "5666566656665666",
        "6666666666666666",
    ],
    floor: &[
        "7777777777777778",
        "7777777777777778",
        "7777777777777778",
        "7777777777777778",
        "7777777777777778",
        "7777777777777778",
        "7777777777777778",
        "7777777777777778",
        "7777777777777778",
        "7777777777777778",
        "7777777777777778",
        "7777777777777778",
        "7777777777777778",
        "7777777777777778",
        "7777777777777778",
        "8888888888888888",
    ],
    other_floor: None,
    specks: &[&[".99.", "9229"], &["8...", ".88.", "...8"], &["9.9", ".2.", "9.9"]],
    props: &[STAR, STARDUST, CLOUD, STARDUST, STAR, STARDUST, CLOUD],
    ornaments: &[PINE],
    surroundings: [0x131c44, 0x0c122e],
};
