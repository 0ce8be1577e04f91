//! An image that can be painted, loaded and saved.

use std::collections::BTreeSet;
use std::fs;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tiny_skia::{FillRule, Mask, Transform};

use crate::colour::Colour;
use crate::output;

#[derive(Clone)]
pub struct Picture {
    width: u32,
    height: u32,
    pixels: Vec<Colour>,
}

impl Picture {
    pub fn filled(width: u32, height: u32, colour: Colour) -> Self {
        Self { width, height, pixels: vec![colour; (width * height) as usize] }
    }

    pub fn load(path: &Path) -> Result<Self> {
        let read = || Self::decode(&fs::read(path)?);
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    pub fn paint_pixel(&mut self, x: u32, y: u32, colour: Colour) {
        let pixel = &mut self.pixels[(y * self.width + x) as usize];
        *pixel = colour.over(*pixel);
    }

    pub fn paint_bar(&mut self, [left, top, width, height]: [u32; 4], colour: Colour) {
        for y in top..top + height {
            (left..left + width).for_each(|x| self.paint_pixel(x, y, colour));
        }
    }

    pub fn mirrored(mut self) -> Self {
        self.pixels.chunks_mut(self.width as usize).for_each(<[_]>::reverse);
        self
    }

    /// Paints through a stencil that holds one coverage value a pixel, in reading order.
    pub fn paint(&mut self, stencil: &[u8], colour: Colour) {
        for (pixel, &coverage) in self.pixels.iter_mut().zip(stencil).filter(|(_, it)| **it > 0) {
            // Sixteen steps are enough for an edge, and let most pictures do with a palette.
            let coverage = (u16::from(coverage) + 8) / 17 * 17;
            let alpha = u16::from(colour.alpha) * coverage / 255;
            *pixel = colour.with_alpha(alpha as u8).over(*pixel);
        }
    }

    pub fn fill(
        &mut self,
        outline: &tiny_skia::Path,
        place: Transform,
        colour: Colour,
    ) -> Result<()> {
        let mut stencil = Mask::new(self.width, self.height).context("the picture is empty")?;
        stencil.fill_path(outline, FillRule::Winding, true, place);
        self.paint(stencil.data(), colour);
        Ok(())
    }

    /// Lays `sprite` on top, enlarged without smoothing to `side` pixels square.
    pub fn stamp(&mut self, sprite: &Self, left: u32, top: u32, side: u32) {
        for y in 0..side {
            for x in 0..side {
                let source = y * sprite.height / side * sprite.width + x * sprite.width / side;
                self.paint_pixel(left + x, top + y, sprite.pixels[source as usize]);
            }
        }
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        output::write(path, self.encode()?)
    }

    /// Saves them as `name.png`, `name_2.png` and so on.
    pub fn save_frames(frames: &[Self], folder: &Path, name: &str) -> Result<()> {
        (1..).zip(frames).try_for_each(|(number, frame)| {
            let suffix = if number == 1 { String::new() } else { format!("_{number}") };
            frame.save(&folder.join(format!("{name}{suffix}.png")))
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let mut samples = vec![0; reader.output_buffer_size().context("it is too big")?];
        let frame = reader.next_frame(&mut samples)?;
        ensure!(frame.color_type == png::ColorType::Rgba, "it is not a colour image");
        let (pixels, _) = samples.as_chunks();
        let pixels = pixels
            .iter()
            .map(|&[red, green, blue, alpha]| Colour { rgb: [red, green, blue], alpha });
        Ok(Self { width: frame.width, height: frame.height, pixels: pixels.collect() })
    }

    fn encode(&self) -> Result<Vec<u8>> {
        let pixels = Vec::from_iter(
            self.pixels
                .iter()
                .map(|&Colour { rgb: [red, green, blue], alpha }| [alpha, red, green, blue]),
        );
        let palette = Vec::from_iter(BTreeSet::from_iter(pixels.iter().copied()));
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        let samples: Vec<u8> = if palette.len() <= 256 {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(Vec::from_iter(palette.iter().flat_map(|it| it[1..].to_vec())));
            encoder.set_trns(Vec::from_iter(palette.iter().map(|it| it[0])));
            pixels.iter().map(|pixel| palette.partition_point(|it| it < pixel) as u8).collect()
        } else {
            encoder.set_color(png::ColorType::Rgba);
            pixels.iter().flat_map(|&[alpha, red, green, blue]| [red, green, blue, alpha]).collect()
        };
        encoder.set_compression(png::Compression::High);
        // Flat colour packs smaller unfiltered.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&samples)?;
        writer.finish()?;
        Ok(bytes)
    }
}
