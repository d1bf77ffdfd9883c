//! Random clicks, keys and resizes over all screens.

use egui::{Key, pos2, vec2};
use gridhall_keeper::Archive;
use gridhall_kernel::{GameKind, Rng, Stream};
use gridhall_ui::Launch;

use crate::rig::Rig;

const DEEDS: u32 = 250;
const KEYS: [Key; 21] = {
    use Key::*;
    [
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Space, Tab, Escape, H, S, U, P, N, R, B,
        W, T, L, D, K, F1,
    ]
};

#[test]
fn nothing_panics_and_every_stored_game_replays_to_its_summary() {
    for (seed, game) in (0..).zip(GameKind::ALL) {
        let mut rng = Rng::new(seed, Stream::Deal);
        let mut rig = Rig::new(Launch::Play(game));
        let mut size = (1200, 800);
        for _ in 0..DEEDS {
            match rng.below(40) {
                0 => {
                    size = (1 + rng.below(1400), 1 + rng.below(900));
                    rig.harness.set_size(vec2(size.0 as f32, size.1 as f32));
                }
                1..4 => rig.frame_after(f64::from(rng.below(4))),
                4..8 => rig.finish_work(),
                8..16 => rig.press(rng.pick(&KEYS).unwrap()),
                _ => {
                    let clicks = 1 + rng.below(3);
                    let place = |_| pos2(rng.below(size.0) as f32, rng.below(size.1) as f32);
                    rig.click_at(&(0..clicks).map(place).collect::<Vec<_>>());
                }
            }
        }
        let history = rig.history();
        assert!(!history.is_empty());
        for listing in history {
            let stored = rig.machine.borrow().keeper.archive().load(listing.id);
            assert_eq!(stored.map(|game| game.summary), Ok(listing.summary));
        }
    }
}
