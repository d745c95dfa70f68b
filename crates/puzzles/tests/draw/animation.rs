use std::time::Duration;

use puzzles::draw::{Animation, Drawing, Format};
use puzzles::{Control, Error, KnightsTour, Pos, Queens, Step, TourMethod};
use roxmltree::{Document, Node};

use crate::{render, small_tour};

fn searches() -> [Animation; 3] {
    let (queens, knight) = (Queens::new(4), KnightsTour::new((3, 4)));
    let knight_steps = knight.walk(TourMethod::Backtrack).steps().unwrap();
    [
        Drawing::queens_puzzle(&queens).unwrap().animate_steps(queens.walk().steps().unwrap(), 99),
        Drawing::tour_puzzle(&knight).unwrap().animate_steps(knight_steps.clone(), 40),
        Drawing::tour_puzzle(&knight).unwrap().animate_evenly(knight_steps, 12),
    ]
    .map(Result::unwrap)
}

/// The figures and texts that show at a time, given as a share of the loop.
fn showing(svg: &str, time: f64) -> Vec<String> {
    let shows = |node: &Node| {
        let timer = node.parent().unwrap().children().find_map(|node| node.attribute("keyTimes"));
        timer.is_none_or(|times| {
            let times: Vec<f64> = times.split(';').map(|time| time.parse().unwrap()).collect();
            (times[1]..times[2]).contains(&time)
        })
    };
    let document = Document::parse(svg).unwrap();
    let marks =
        document.descendants().filter(|node| matches!(node.tag_name().name(), "use" | "text"));
    let mut marks: Vec<_> = marks.filter(shows).map(|node| svg[node.range()].to_owned()).collect();
    marks.sort();
    marks
}

#[test]
fn an_animated_svg_shows_each_frame_in_its_turn() {
    for animation in searches() {
        let svg = animation.clone().delay(Duration::from_secs(1)).svg().to_string();
        let duration = svg.split("dur=\"").nth(1).unwrap().split('s').next().unwrap();
        let seconds: f64 = duration.parse().unwrap();
        for (index, frame) in animation.frames().enumerate() {
            let still = showing(&render(&frame, Format::Svg), 0.0);
            assert_eq!(showing(&svg, (index as f64 + 0.5) / seconds), still, "frame {index}");
        }
    }
}

#[test]
fn a_solution_appears_piece_by_piece_up_to_the_frame_limit() {
    let whole = small_tour().animate(13).unwrap();
    assert!(!whole.is_cut_short() && small_tour().animate(12).unwrap().is_cut_short());
    let empty = |frame: Drawing| render(&frame, Format::Text).matches('.').count();
    assert!(whole.frames().map(empty).eq((0..=12).rev()));

    let endless = std::iter::repeat(Step::TakeBack(Pos::new(0, 0)));
    assert_eq!(small_tour().animate_steps(endless, 5).unwrap().frames().count(), 5);
    assert!(matches!(small_tour().animate(0), Err(Error::TooSmall { .. })));
    assert!(matches!(small_tour().animate(usize::MAX), Err(Error::TooLarge { .. })));
    let astray = small_tour().animate_steps([Step::Place(Pos::new(9, 9))], 5);
    assert!(matches!(astray, Err(Error::OffBoard { .. })));
}

#[test]
fn skipping_shows_evenly_spaced_frames_of_the_whole_search_and_its_end() {
    let puzzle = Queens::new(5);
    let board = Drawing::queens_puzzle(&puzzle).unwrap();
    for len in [0, 1, 2, 7, 8, 9, 63, 64, 65, 100] {
        let steps = || puzzle.walk().steps().unwrap().take(len);
        let all: Vec<_> = board.animate_steps(steps(), 999).unwrap().frames().collect();
        for most in 2..12 {
            let stride = len.div_ceil(most - 1).next_power_of_two();
            let wanted = (0..len).step_by(stride).chain([len]).map(|index| all[index].clone());
            let animation = board.animate_evenly(steps(), most).unwrap();
            assert!(animation.frames().eq(wanted), "{len} steps in {most} frames");
            assert!(!animation.is_cut_short());
        }
    }
    let endless = std::iter::repeat(Step::Place(Pos::new(0, 0)));
    let stopped = board.animate_evenly_with(endless, 9, &Control::new().memory_limit(1 << 20));
    assert!(matches!(stopped, Err(Error::Stopped(_))));
}

#[cfg(feature = "gif")]
#[test]
fn a_gif_plays_back_as_its_frames() {
    fn play(bytes: &[u8]) -> Vec<(Vec<u8>, u16)> {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(bytes).unwrap();
        let row = 4 * usize::from(decoder.width());
        let mut screen = vec![0; row * usize::from(decoder.height())];
        let mut shown = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let lines = frame.buffer.chunks(4 * usize::from(frame.width));
            for (y, line) in (usize::from(frame.top)..).zip(lines) {
                let band = screen[y * row + 4 * usize::from(frame.left)..].chunks_mut(4);
                for (old, new) in band.zip(line.chunks(4)).filter(|(_, new)| new[3] > 0) {
                    old.copy_from_slice(new);
                }
            }
            shown.push((screen.clone(), frame.delay));
        }
        shown
    }
    let delay = |ms| {
        play(&small_tour().animate(2).unwrap().delay(Duration::from_millis(ms)).gif().unwrap())[0].1
    };
    assert_eq!([24, 29, 30].map(delay), [2, 3, 3]);
    for animation in searches() {
        let shown = play(&animation.gif().unwrap());
        assert_eq!((shown.len(), shown[0].1), (animation.frames().count(), 50));
        assert_ne!(shown[0].0, shown[1].0);
        for ((screen, _), frame) in shown.iter().zip(animation.frames()).step_by(3) {
            let still = &play(&frame.gif().unwrap())[0].0;
            // The palettes differ a little on smoothed edges.
            assert!(screen.iter().zip(still).all(|(a, b)| a.abs_diff(*b) < 48));
        }
    }
}

#[cfg(feature = "gif")]
#[test]
fn a_memory_limit_stops_a_gif_or_leaves_it_the_same() {
    let [queens, ..] = searches();
    let within = |bytes| queens.gif_with(&Control::new().memory_limit(bytes));
    assert!(matches!(within(1 << 16), Err(Error::Stopped(_))));
    // Just above the least limit that serves, hardly a frame is kept for its return.
    let mut limits = (16..).map(|steps| steps << 16);
    assert!(limits.find_map(|bytes| within(bytes).ok()) == queens.gif().ok());
}
