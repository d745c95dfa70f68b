//! Drawing tours, walks, placements, region puzzles and chess boards, still or animated.
//!
//! Make a [`Drawing`], then [`render`](Drawing::render) it in a [`Format`]. The result is written
//! as it is printed, so a large one needs no buffer.
//!
//! ```
//! use puzzles::Queens;
//! use puzzles::draw::{Drawing, Format, Theme};
//!
//! let drawing = Drawing::placement(&Queens::new(4).walk().run()?);
//! let text = drawing.render(Format::Text)?.to_string();
//! assert_eq!(text, ". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
//!
//! let picture = drawing.theme(Theme::Classroom).title("Four queens");
//! assert!(picture.render(Format::Svg)?.to_string().contains("sienna"));
//! # Ok::<(), puzzles::Error>(())
//! ```
//!
//! An [`Animation`] shows a solution piece by piece, or the steps of a classroom algorithm.
//!
//! ```
//! use puzzles::Queens;
//! use puzzles::draw::Drawing;
//!
//! let puzzle = Queens::new(6);
//! let animation = Drawing::queens_puzzle(&puzzle)?.animate_steps(puzzle.walk().steps()?, 50)?;
//! assert!(animation.is_cut_short());
//! assert_eq!(animation.frames().count(), 50);
//! let svg = animation.svg().to_string();
//! # assert!(svg.contains("<animate"));
//! # Ok::<(), puzzles::Error>(())
//! ```
//!
//! A game in progress is a puzzle [with marks](Drawing::with_marks), and perhaps
//! [with advice](Drawing::with_advice). A [`Sheet`] holds many boards.
//!
//! # Styling an SVG
//!
//! Every shape has a class, so a page that holds the SVG inline can style it:
//! `.puzzle .dark { fill: teal }`.
//!
//! | Classes | Shapes | Colour by |
//! |---|---|---|
//! | `paper`, `barred` | The background; holes and blocked squares | `fill` |
//! | `square` with `light`, `dark` or `region-0`, ... | The squares, row by row. Past 64 a side, one `board`. | `fill` |
//! | `frame`, `grid`, `border` | The lines around the board, between squares and between regions | `stroke` |
//! | `title`, `caption`, `coordinate`, `letter` | Text | `fill` |
//! | `piece`, alone or with `given`, `white` or `black` | Pieces | `fill` |
//! | `number` on a `disc`; `number given` on a `plate`; `start` | Steps | `fill` |
//! | `path`, `cross`, `rim` | Moves, crosses, and a disc's edge in print | `stroke` |
//! | `reason`, `result`, `fault` | What a deduction rests on, what it marks, and mistakes | `stroke` |
//! | `badge`, `badge-sign` | A fault's exclamation mark | `fill` |

mod animated_svg;
mod animation;
mod arrangement;
mod backdrop;
mod canvas;
mod cells;
mod colour;
mod drawing;
mod figures;
mod foreground;
mod format;
#[cfg(feature = "gif")]
mod gif;
mod item;
mod layout;
mod lesson;
mod play;
mod sheet;
mod stride;
mod svg;
mod table;
mod terminal;
mod theme;
mod title;

pub use animation::Animation;
pub use drawing::Drawing;
pub use format::Format;
pub use sheet::Sheet;
pub use theme::{Show, Theme};
