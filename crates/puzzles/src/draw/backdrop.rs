//! Painting what never changes in an animation: the title, the squares and their lines.

use std::fmt;

use grid::{Offset, Pos, Size};

use super::canvas::{Canvas, Font, Ink};
use super::colour::Rgb;
use super::layout::Scene;
use super::theme::Theme;
use crate::regions::RegionQueens;

/// The narrowest that a picture is meant to be shown, in pixels. Lines are wide enough for that.
const PHONE_WIDTH: f64 = 300.0;

impl Scene<'_> {
    pub(super) fn backdrop(&self, canvas: &mut impl Canvas) -> fmt::Result {
        let (drawing, middle) = (self.drawing, self.middle_of_board());
        let centre = [0, 1].map(|axis| self.origin[axis] + self.extent[axis] / 2.0);
        canvas.rect(centre, self.extent, Rgb::WHITE.class("paper"))?;
        if let Some(title) = &drawing.title {
            let font = Font::plain(0.8 * self.margin[0]).fitting(title.as_str(), self.text_width());
            let centre = [middle[0], self.origin[1] + self.margin[1] / 2.0];
            canvas.label(centre, font, title.as_str(), Rgb::INK.class("title"))?;
        }
        let has_squares = self.is_detailed || drawing.regions.is_some();
        if has_squares {
            drawing.size.positions().try_for_each(|square| self.square(canvas, square))?;
        } else {
            canvas.rect(middle, self.board, self.style.light.class("board"))?;
        }
        drawing.barred.iter().try_for_each(|&square| self.bar(canvas, square))?;
        if has_squares && (drawing.regions.is_some() || drawing.theme == Theme::Print) {
            self.grid_lines(canvas)?;
        }
        self.frame(canvas)?;
        if let Some(regions) = &drawing.regions {
            self.region_borders(canvas, regions)?;
            if self.is_detailed {
                self.region_letters(canvas, regions)?;
            }
        }
        if self.is_detailed { self.coordinates(canvas) } else { Ok(()) }
    }

    fn square(&self, canvas: &mut impl Canvas, square: Pos) -> fmt::Result {
        let class = match self.drawing.region_at(square) {
            Some(region) => format!("square region-{region}"),
            None if self.drawing.is_light(square) => "square light".to_owned(),
            None => "square dark".to_owned(),
        };
        let ink = self.drawing.colour_of(square).class(&class);
        canvas.rect(self.centre(square), [self.style.side; 2], ink)
    }

    /// It is a plain block, so that nobody takes it for a player's cross.
    fn bar(&self, canvas: &mut impl Canvas, square: Pos) -> fmt::Result {
        canvas.rect(self.centre(square), [self.style.side; 2], self.style.barred.class("barred"))
    }

    /// Half a pixel on a phone, unless that would hide the squares.
    fn thin_line(&self) -> f64 {
        (0.5 * self.extent[0] / PHONE_WIDTH).clamp(1.0, self.style.side / 10.0)
    }

    /// A line through corners of the squares. Lines, unlike the squares, have smoothed edges:
    /// snapped to pixels, some would vanish in a small picture.
    fn edge<const CORNERS: usize>(
        &self,
        canvas: &mut impl Canvas,
        corners: [(usize, usize); CORNERS],
        width: f64,
        ink: Ink,
    ) -> fmt::Result {
        let ends = corners.map(|(row, col)| self.point([col as f64, row as f64]));
        canvas.line(ends.into_iter(), width, ink)
    }

    fn frame(&self, canvas: &mut impl Canvas) -> fmt::Result {
        let Size { rows, cols } = self.drawing.size;
        let corners = [(0, 0), (0, cols), (rows, cols), (rows, 0), (0, 0)];
        let share = if self.drawing.regions.is_some() { 3.0 } else { 2.0 };
        self.edge(canvas, corners, share * self.thin_line(), Rgb::INK.class("frame"))
    }

    fn grid_lines(&self, canvas: &mut impl Canvas) -> fmt::Result {
        let Size { rows, cols } = self.drawing.size;
        let across = (1..rows).map(|row| [(row, 0), (row, cols)]);
        let down = (1..cols).map(|col| [(0, col), (rows, col)]);
        let ink = Rgb::FAINT.class("grid");
        across.chain(down).try_for_each(|ends| self.edge(canvas, ends, self.thin_line(), ink))
    }

    fn region_borders(&self, canvas: &mut impl Canvas, regions: &RegionQueens) -> fmt::Result {
        let (size, width) = (self.drawing.size, 3.0 * self.thin_line());
        for square in size.positions() {
            let beyond = (square.row + 1, square.col + 1);
            for next in [Offset::RIGHT, Offset::DOWN].map(|jump| size.step(square, jump)) {
                if let Some(next) =
                    next.filter(|&next| regions.region_at(next) != regions.region_at(square))
                {
                    let ends = [(next.row, next.col), beyond];
                    self.edge(canvas, ends, width, Rgb::INK.class("border"))?;
                }
            }
        }
        Ok(())
    }

    /// With the borders, these tell regions apart without colour. Sentences use the same letters.
    fn region_letters(&self, canvas: &mut impl Canvas, regions: &RegionQueens) -> fmt::Result {
        let (size, font) = (self.drawing.size, Font::bold(0.27 * self.style.side));
        let letters = self.drawing.letters();
        regions.regions().regions(Offset::ORTHOGONAL, PartialEq::eq).try_for_each(|part| {
            let Pos { row, col } = part[0];
            let corner = self.point([col as f64 + 0.2, row as f64 + 0.21]);
            let letter = letters[row * size.cols + col].to_string();
            canvas.label(corner, font, &letter, Rgb::INK.class("letter"))
        })
    }

    fn coordinates(&self, canvas: &mut impl Canvas) -> fmt::Result {
        let (size, side) = (self.drawing.size, self.style.side);
        let (reach, font, ink) =
            (0.78 * side, Font::plain(0.3 * side), Rgb::INK.class("coordinate"));
        for (square, name) in
            size.positions().filter_map(|square| Some((square, size.square_name(square)?)))
        {
            let [x, y] = self.centre(square);
            if square.col == 0 {
                canvas.label([x - reach, y], font, &name.rank().to_string(), ink)?;
            }
            if square.row + 1 == size.rows {
                canvas.label([x, y + reach], font, &name.file(), ink)?;
            }
        }
        Ok(())
    }
}
