//! An image that can be painted, loaded and saved.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tiny_skia::{FillRule, Mask, Transform};

use crate::colour::Colour;
use crate::output;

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

    /// Paints through a stencil that holds one coverage value a pixel, in reading order.
    pub fn paint(&mut self, stencil: &[u8], colour: Colour) {
        for (pixel, &coverage) in self.pixels.iter_mut().zip(stencil).filter(|(_, it)| **it > 0) {
            let alpha = u16::from(colour.alpha) * u16::from(coverage) / 255;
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
        let samples: Vec<u8> = self
            .pixels
            .iter()
            .flat_map(|pixel| pixel.rgb.into_iter().chain([pixel.alpha]))
            .collect();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::High);
        // Flat colour packs smaller unfiltered.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&samples)?;
        writer.finish()?;
        Ok(bytes)
    }
}
