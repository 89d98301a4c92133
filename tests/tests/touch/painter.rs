//! Colours for each key, any number of lit keys, and the cost of a redraw.

use embedded_graphics::{
    Pixel as Dot,
    mono_font::{MonoTextStyle, ascii::FONT_6X10},
    pixelcolor::Rgb888,
    prelude::*,
    primitives::{PrimitiveStyle, Rectangle},
    text::{Alignment, Baseline, Text, TextStyleBuilder},
};
use fastrand::Rng;
use hexcore::{Hex, Orientation, Pixel, PixelGrid, PixelLayout, Shape, Tilt};
use hexcore_files::Picture;
use hexcore_touch::{
    Board, KeySet, Screen,
    display::{self, KeyColors, Theme, View},
};

use crate::{
    rig::{LAYOUT, blank},
    tiles::{any_layout, any_tilt},
};

const BACKGROUND: Rgb888 = Rgb888::new(0, 0, 9);

fn view() -> View<Rgb888> {
    let colors = |color| KeyColors::new(color, color, color);
    View::new(Theme::new(
        BACKGROUND,
        colors(Rgb888::RED),
        colors(Rgb888::GREEN),
    ))
}

#[test]
fn a_full_redraw_writes_each_pixel_once_in_the_colour_of_the_key_that_it_picks() {
    fn check(board: Board<impl PixelGrid, impl KeySet>) {
        let held: Vec<_> = board.keys().step_by(3).collect();
        let color = |key: Hex, lit| Rgb888::new(key.q() as u8, key.r() as u8, u8::from(lit));
        let colors = |key, lit| KeyColors::new(color(key, lit), color(key, lit), Rgb888::WHITE);
        let mut canvas = blank(board.screen());
        let Ok(()) = view()
            .painter(colors, |_, _| Ok(()))
            .draw(&board, held.clone(), &mut canvas);
        assert_eq!(canvas.writes(), canvas.pixels().len());
        for (pixel, drawn) in canvas.iter() {
            let expected = board
                .key_at(pixel)
                .map(|key| color(key, held.contains(&key)));
            assert_eq!(drawn, expected.or(Some(BACKGROUND)), "{pixel:?}");
        }
    }
    let screens =
        [(200, 150), (161, 200), (2, 2)].map(|(width, height)| Screen::new(width, height));
    for screen in screens
        .into_iter()
        .flat_map(|screen| [screen, screen.round()])
    {
        for gap in [0, 2, 20] {
            check(
                Board::new(LAYOUT, screen)
                    .with_gap(gap)
                    .with_shape(Shape::hexagon(2)),
            );
            let tilted = Board::new(LAYOUT.tilted(Tilt::from_degrees(16)), screen);
            check(tilted.with_gap(gap).with_keys(|key: Hex| key.q() != 1));
        }
    }
}

#[test]
fn a_picture_covers_only_its_face_and_is_part_of_the_one_write() {
    fn check(layout: impl PixelGrid) {
        let board = Board::new(layout, Screen::new(350, 90)).with_gap(1);
        let picture = |key: Hex, Pixel { x, y }| {
            ((x + y) % 3 != 0).then(|| Rgb888::new(key.q() as u8, x as u8, y as u8))
        };
        let colors = |_, _| KeyColors::new(Rgb888::RED, Rgb888::GREEN, Rgb888::WHITE);
        let (mut view, [mut whole, mut by_keys]) =
            (view(), [(); 2].map(|()| blank(board.screen())));
        let mut painter = view.painter(colors, |_, _| Ok(())).with_pictures(&picture);
        let Ok(()) = painter.draw(&board, [], &mut whole);
        assert_eq!(whole.writes(), whole.pixels().len());
        for (pixel, drawn) in whole.iter() {
            let expected = board
                .key_at(pixel)
                .map(|key| match layout.is_inside(key, pixel, 2) {
                    true => {
                        picture(key, pixel - layout.center(key).floor()).unwrap_or(Rgb888::GREEN)
                    }
                    false => Rgb888::RED,
                });
            assert_eq!(drawn, expected.or(Some(BACKGROUND)), "{pixel:?}");
        }
        let Ok(()) = by_keys.clear(BACKGROUND);
        for key in board.keys() {
            let Ok(()) = painter.draw_key(&board, key, false, &mut by_keys);
        }
        assert!(by_keys.pixels() == whole.pixels());
    }
    check(LAYOUT);
    check(LAYOUT.tilted(Tilt::from_degrees(16)));
}

/// Has embedded-graphics write a line in white about `center`, if the box around it `fits`.
fn write(text: &str, center: Point, canvas: &mut Picture, fits: impl Fn(Rectangle) -> bool) {
    let middle = TextStyleBuilder::new()
        .alignment(Alignment::Center)
        .baseline(Baseline::Middle);
    let font = MonoTextStyle::new(&FONT_6X10, Rgb888::WHITE);
    let text = Text::with_text_style(text, center, font, middle.build());
    if fits(text.bounding_box()) {
        let Ok(_) = text.draw(canvas);
    }
}

#[test]
fn outlines_and_labels_are_part_of_the_one_write() {
    fn check(layout: impl PixelGrid, gap: u8, screen: Screen) {
        let board = Board::new(layout, screen).with_gap(gap);
        let colors = KeyColors::new(Rgb888::RED, Rgb888::GREEN, Rgb888::WHITE);
        let mut view: View<Rgb888> = View::new(Theme::new(BACKGROUND, colors, colors));
        let [mut whole, mut by_keys, mut expected] = [(); 3].map(|()| blank(screen));
        let Ok(()) = view.draw(&board, [], &mut whole);
        assert_eq!(whole.writes(), whole.pixels().len());
        let mut in_bands = blank(screen);
        for top in (0..screen.height()).step_by(37) {
            let band = Rectangle::new(Point::new(0, top.into()), Size::new(800, 37));
            let Ok(()) = view.draw(&board, [], &mut in_bands.clipped(&band));
        }
        assert!(in_bands.pixels() == whole.pixels() && in_bands.writes() == whole.writes());

        let color = |pixel| match board.key_at(pixel) {
            Some(key) if layout.is_inside(key, pixel, i32::from(gap) + 1) => Rgb888::GREEN,
            Some(_) => Rgb888::RED,
            None => BACKGROUND,
        };
        let area = expected.bounding_box();
        let Ok(()) = expected.fill_contiguous(&area, area.points().map(|at| color(at.into())));
        let Ok(()) = by_keys.clear(BACKGROUND);
        for key in board.keys() {
            let fits =
                |area: Rectangle| area.points().all(|at| board.key_at(at.into()) == Some(key));
            write(
                &key.to_string(),
                layout.center(key).into(),
                &mut expected,
                fits,
            );
            let Ok(()) = view.draw_key(&board, key, false, &mut by_keys);
        }
        assert!(whole.pixels() == expected.pixels(), "{layout:?}");
        assert!(by_keys.pixels() == expected.pixels(), "{layout:?}");
    }
    let rng = &mut Rng::with_seed(2);
    for _ in 0..150 {
        let (layout, gap) = (any_layout(rng), rng.u8(..4));
        check(layout, gap, Screen::new(350, 90));
        check(layout.tilted(any_tilt(rng)), gap, Screen::new(350, 90));
    }
    let huge =
        PixelLayout::new(Orientation::Flat, 4096, 4000, 2000).with_origin(Pixel::new(-1_900, 30));
    check(huge, 2, Screen::new(800, 480));
    check(
        huge.tilted(Tilt::from_millidegrees(1)),
        2,
        Screen::new(800, 480),
    );
}

#[test]
fn a_button_and_a_text_fill_their_areas_once() {
    let colors = |face| KeyColors::new(Rgb888::RED, face, Rgb888::WHITE);
    let view: View<Rgb888> = View::new(Theme::new(
        BACKGROUND,
        colors(Rgb888::BLUE),
        colors(Rgb888::GREEN),
    ));
    let [mut drawn, mut expected] = [(); 2].map(|()| blank(Screen::new(400, 70)));
    let button = Rectangle::new(Point::new(3, 2), Size::new(61, 24));
    let text = Rectangle::new(Point::new(-9, 30), Size::new(500, 30));
    let Ok(()) = view.draw_button(button, "End turn", true, &mut drawn);
    let Ok(()) = view.draw_text(text, format_args!("Turn {}\nYour move", 12), &mut drawn);
    assert_eq!(drawn.writes(), 61 * 24 + 400 * 30);

    let Ok(()) = button
        .into_styled(PrimitiveStyle::with_fill(Rgb888::RED))
        .draw(&mut expected);
    let Ok(()) = expected.fill_solid(&button.offset(-1), Rgb888::GREEN);
    let Ok(()) = expected.fill_solid(&text.intersection(&drawn.bounding_box()), BACKGROUND);
    write("End turn", button.center(), &mut expected, |_| true);
    write(
        "Turn 12\nYour move",
        text.center() - Point::new(0, 5),
        &mut expected,
        |_| true,
    );
    assert!(drawn.pixels() == expected.pixels());
}

#[test]
fn every_kind_of_text_shows_as_the_font_writes_it() {
    let colors = KeyColors::new(BACKGROUND, BACKGROUND, Rgb888::WHITE);
    let view: View<Rgb888> = View::new(Theme::new(BACKGROUND, colors, colors));
    let check = |text: &dyn display::Text, written: &str| {
        let [mut drawn, mut expected] = [(); 2].map(|()| blank(Screen::new(400, 20)));
        let area = drawn.bounding_box();
        let Ok(()) = view.draw_text(area, text, &mut drawn);
        let Ok(()) = expected.fill_solid(&area, BACKGROUND);
        write(written, area.center(), &mut expected, |_| true);
        assert!(drawn.pixels() == expected.pixels(), "{written}");
    };
    for number in [0, 9, 10, 1_005, u32::MAX] {
        check(&("Turn ", number), &format!("Turn {number}"));
    }
    check(&(Some((3, " of ")), (None::<u32>, 8)), "3 of 8");
    let characters: Vec<char> = ('\x0E'..='\u{8D}').collect();
    for part in characters.chunks(64).map(String::from_iter) {
        check(&(part.as_str(), "cut off"), &part);
    }
}

#[test]
fn pixels_beyond_the_last_cell_are_cleared() {
    let far = PixelLayout::new(Orientation::Pointy, 4, 4, 2).with_origin(Pixel::new(-65_510, 20));
    let mut canvas = blank(Screen::new(40, 40));
    let Ok(()) = view().draw(&Board::new(far, Screen::new(40, 40)), [], &mut canvas);
    assert!(canvas.iter().any(|(_, color)| color == Some(BACKGROUND)));
    assert!(canvas.iter().all(|(_, color)| color.is_some()));
}

/// A target that fails after so many calls.
pub(crate) struct Flaky<'a>(pub(crate) &'a mut Picture, pub(crate) usize);

impl OriginDimensions for Flaky<'_> {
    fn size(&self) -> Size {
        self.0.size()
    }
}

impl DrawTarget for Flaky<'_> {
    type Color = Rgb888;
    type Error = ();

    fn draw_iter<I: IntoIterator<Item = Dot<Rgb888>>>(&mut self, dots: I) -> Result<(), ()> {
        self.1 = self.1.checked_sub(1).ok_or(())?;
        self.0.draw_iter(dots).map_err(drop)
    }
}

#[test]
fn any_number_of_keys_are_lit_and_then_left_alone() {
    let board = Board::new(
        PixelLayout::new(Orientation::Pointy, 8, 8, 4),
        Screen::new(64, 48),
    );
    let keys: Vec<_> = board.keys().collect();
    let (mut view, mut canvas) = (view(), blank(board.screen()));
    let Ok(()) = view.draw(&board, [], &mut canvas);
    let (mut random, mut held) = (Rng::with_seed(1), Vec::new());
    for _ in 0..1_000 {
        match random.u8(..10) {
            0 => held.clear(),
            1 => held.extend((0..40).filter_map(|_| random.choice(&keys))),
            2..6 if !held.is_empty() => _ = held.swap_remove(random.usize(..held.len())),
            _ => held.extend(random.choice(&keys)),
        }
        let calls = if random.u8(..4) == 0 {
            random.usize(..80)
        } else {
            usize::MAX
        };
        if view
            .refresh(&board, held.clone(), &mut Flaky(&mut canvas, calls))
            .is_err()
        {
            continue;
        }
        for (pixel, color) in canvas.iter() {
            let lit = held.contains(&board.key_at(pixel).unwrap());
            assert_eq!(color == Some(Rgb888::GREEN), lit, "{pixel:?} with {held:?}");
        }
        random.shuffle(&mut held);
        assert!(view.shows(held.clone()));
        assert_eq!(view.shows([]), held.is_empty());
        assert_eq!(
            view.refresh(&board, held.clone(), &mut Flaky(&mut canvas, 0)),
            Ok(())
        );
    }
}
