//! Reckons the work that a stranger's SVG would take. Rendering cannot be stopped once it has begun,
//! and a few lines can ask for hours of it.

use std::collections::HashMap;

use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{Group, Node, Paint, Path, Tree, roxmltree};

use crate::picture::SIDE;
use crate::{Skip, limits};

// Work is counted in pixels filled with a plain colour. The weights are rough.
const TILE: f32 = (SIDE * SIDE) as f32;
/// For each pixel of a layer that is drawn apart and then blended in, or that has a gradient.
const BLEND: f32 = 8.0;
/// For each pixel that one step of a filter reads.
const FILTER_STEP: f32 = 16.0;
/// For each segment or dash of an outline, and each pixel of the outline's height.
const EDGE: f32 = 8.0;
/// The renderer lets a filter's layer grow to five times the tile's side.
const LARGEST_LAYER: f32 = 25.0 * TILE;

/// Counts each element as often as `use` repeats it, since building the tree would copy them all.
pub fn check_elements(xml: &roxmltree::Document) -> Result<(), Skip> {
    let named = xml.descendants().filter_map(|node| Some((node.attribute("id")?, node)));
    let named: HashMap<_, _> = named.collect();
    let (mut waiting, mut count) = (vec![xml.root_element()], 0);
    while let Some(element) = waiting.pop() {
        let link = element.attributes().find(|it| it.name() == "href");
        let link = link.filter(|_| element.has_tag_name("use"));
        waiting.extend(link.and_then(|link| named.get(link.value().trim().strip_prefix('#')?)));
        waiting.extend(element.children().filter(roxmltree::Node::is_element));
        count += 1;
        if count + waiting.len() > limits::SVG_ELEMENTS {
            return Err(Skip::TooIntricate);
        }
    }
    Ok(())
}

/// `fit` takes the drawing to the tile's pixels.
pub fn check_drawing(tree: &Tree, fit: Transform) -> Result<(), Skip> {
    Budget(limits::SVG_FILLS as f32 * TILE).group(tree.root(), fit, TILE)
}

/// The work that is still allowed. Its methods take the pixels of the `canvas` that is drawn on.
struct Budget(f32);

impl Budget {
    fn spend(&mut self, work: f32) -> Result<(), Skip> {
        // Even what draws nothing has a price, so that the reckoning itself comes to an end.
        self.0 -= work + 1_000.0;
        if self.0 >= 0.0 { Ok(()) } else { Err(Skip::TooIntricate) }
    }

    fn group(&mut self, group: &Group, outer: Transform, mut canvas: f32) -> Result<(), Skip> {
        let transform = outer.pre_concat(group.transform());
        self.spend(0.0)?;
        if group.should_isolate() {
            let largest = if group.filters().is_empty() { canvas } else { LARGEST_LAYER };
            canvas =
                area(group.layer_bounding_box().map(|it| it.to_rect()), transform).min(largest);
            self.spend(BLEND * canvas)?;
            self.effects(group, transform, canvas)?;
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(inner) => self.group(inner, transform, canvas),
            Node::Path(path) => self.path(path, transform, canvas),
            Node::Image(_) | Node::Text(_) => Ok(()),
        })
    }

    /// Clips, masks and filters are drawn anew for each group that has them.
    fn effects(&mut self, group: &Group, transform: Transform, canvas: f32) -> Result<(), Skip> {
        let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path());
        let clips = clips.map(|clip| (clip.root(), transform.pre_concat(clip.transform())));
        let masks = std::iter::successors(group.mask(), |mask| mask.mask());
        for (root, transform) in clips.chain(masks.map(|mask| (mask.root(), transform))) {
            self.spend(BLEND * canvas)?;
            self.group(root, transform, canvas)?;
        }
        for step in group.filters().iter().flat_map(|filter| filter.nodes()) {
            let reads = match &step.primitive {
                Primitive::ConvolveMatrix(matrix) => matrix.kernel.len() as f32,
                Primitive::Turbulence(noise) => 4.0 * noise.num_octaves.max(1) as f32,
                Primitive::Image(root) => self.group(root, transform, canvas).map(|()| 1.0)?,
                _ => 2.0 + step.inputs.len() as f32,
            };
            self.spend(FILTER_STEP * reads * canvas)?;
        }
        Ok(())
    }

    fn path(&mut self, path: &Path, transform: Transform, canvas: f32) -> Result<(), Skip> {
        let covered = area(path.stroke_bounding_box(), transform).min(canvas);
        let segments = path.data().len() as f32;
        self.spend(EDGE * (segments + dashes(path)) * covered.sqrt().max(1.0))?;
        let paints = [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())];
        for paint in paints.into_iter().flatten() {
            self.spend(if matches!(paint, Paint::Color(_)) { covered } else { BLEND * covered })?;
            if let Paint::Pattern(pattern) = paint {
                // The pattern's own tile is drawn whole, however little of it shows.
                let transform = transform.pre_concat(pattern.transform());
                let canvas = area(Some(pattern.rect().to_rect()), transform);
                self.spend(BLEND * canvas)?;
                self.group(pattern.root(), transform, canvas)?;
            }
        }
        Ok(())
    }
}

fn area(rect: Option<Rect>, transform: Transform) -> f32 {
    let Some(rect) = rect else { return 0.0 };
    rect.transform(transform).map_or(f32::MAX, |rect| (rect.width() + 1.0) * (rect.height() + 1.0))
}

/// No fewer than the dashes of a path's stroke: a curve is no longer than the way through its points.
fn dashes(path: &Path) -> f32 {
    let Some(pattern) = path.stroke().and_then(|stroke| stroke.dasharray()) else { return 0.0 };
    let length: f32 = path.data().points().windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    length / pattern.iter().sum::<f32>() * pattern.len() as f32
}
