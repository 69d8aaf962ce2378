//! A [`Drawing`] as SVG, laid out for the width it has, with a readout for pointer and keyboard.

use web_sys::{KeyboardEvent, PointerEvent};

use crate::analysis::charts::{Anchor, Drawing, Ink, Mark, Shape, Size, Subject};
use crate::rules::approximately;
use crate::ui::prelude::*;

pub struct Chart {
    /// Stands for the picture.
    pub label: String,
    /// In rem.
    pub height: f64,
    pub draw: Rc<dyn Fn(Size) -> Drawing>,
    /// For a chart with targets: what to say about one.
    pub describe: Option<Box<dyn Fn(&Subject) -> String>>,
}

pub fn chart(chart: Chart) -> AnyView {
    let Chart { label, height, draw, describe } = chart;
    let id = fresh_id();
    let (drawing, chosen) = (Var::new(None::<Drawing>), Var::new(None::<usize>));

    let measured = id.clone();
    // A view of nothing, which lays the chart out once it is on the page and after each resize.
    let layout = live(move || {
        app().resized.read();
        let (id, draw) = (measured.clone(), draw.clone());
        spawn_local(async move {
            let Some(width) = page::element(&id).map(|element| f64::from(element.client_width().max(200)))
            else {
                return;
            };
            let rem = js_sys::parse_float(&page::root_style("font-size"));
            let size =
                Size { width, height: height * rem, font: rem * if width < 30.0 * rem { 0.85 } else { 1.0 } };
            if !drawing.is_gone() && drawing.peek().as_ref().as_ref().is_none_or(|drawn| drawn.size != size) {
                drawing.set(Some(draw(size)));
                chosen.set(None);
            }
        });
        nothing()
    });
    let name = label.clone();
    let picture =
        live(move || maybe(drawing.read().as_ref().as_ref().map(|drawn| svg(drawn, &name, chosen))));
    let Some(describe) = describe else {
        return view! { <div class="chart" id=id>{layout} {picture}</div> }.into_any();
    };

    let readout = live(move || {
        let drawing = drawing.peek();
        let target = chosen.get().and_then(|index| drawing.as_ref().as_ref()?.targets.get(index));
        maybe(target.map(|(_, subject)| text(describe(subject))))
    });
    let frame = id.clone();
    let point = move |event: PointerEvent| {
        let (Some(drawn), Some(element)) = (&*drawing.peek(), page::element(&frame)) else { return };
        let bounds = element.get_bounding_client_rect();
        let zoom = drawn.size.width / bounds.width();
        let near = drawn.target_near((
            (event.client_x() as f64 - bounds.left()) * zoom,
            (event.client_y() as f64 - bounds.top()) * zoom,
        ));
        if near != *chosen.peek() {
            chosen.set(near);
        }
    };
    let step = move |event: KeyboardEvent| {
        let count = drawing.peek().as_ref().as_ref().map_or(1, |drawn| drawn.targets.len().max(1));
        chosen.set(match (event.key().as_str(), *chosen.peek()) {
            ("ArrowRight", Some(index)) => Some((index + 1) % count),
            ("ArrowLeft", Some(index)) => Some((index + count - 1) % count),
            ("ArrowRight" | "Home", _) => Some(0),
            ("ArrowLeft" | "End", _) => Some(count - 1),
            ("Escape", _) => None,
            _ => return,
        });
        event.prevent_default();
    };
    view! {
        <div
            class="chart"
            id=id
            role="group"
            tabindex="0"
            aria-label=t::CHART_KEYS.with(&[&label])
            on:pointermove=on(point.clone())
            on:pointerdown=on(point)
            on:pointerleave=on(move |event: PointerEvent| if event.pointer_type() == "mouse" { chosen.set(None) })
            on:keydown=on(step)
        >
            {layout} {picture} {spoken("status", "readout", readout)}
        </div>
    }
    .into_any()
}

fn number(value: f64) -> String {
    approximately(value, 5)
}

fn svg(drawing: &Drawing, label: &str, chosen: Var<Option<usize>>) -> AnyView {
    let (places, radius): (Vec<_>, _) =
        (drawing.targets.iter().map(|(place, _)| *place).collect(), drawing.size.font * 0.95);
    let ring = live(move || {
        let centres = chosen.get().and_then(|index| places.get(index)).into_iter().copied().collect();
        mark(&Mark { shape: Shape::Dots { centres, radius, outlined: true }, ink: Ink::NONE, beat: 0 })
    });
    let marks: Vec<AnyView> = drawing.marks.iter().map(mark).collect();
    let view_box = format!("0 0 {} {}", number(drawing.size.width), number(drawing.size.height));
    view! { <svg viewBox=view_box role="img" aria-label=label.to_owned()>{marks} {ring}</svg> }.into_any()
}

fn mark(mark: &Mark) -> AnyView {
    let colour = |ink: Ink| format!("var(--{})", ink.0);
    let beat = ["", "beat-1", "beat-2", "beat-3", "beat-4"][usize::from(mark.beat)];
    if let Shape::Text { at: (x, y), text, anchor, size, bold } = &mark.shape {
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let weight = if *bold { "700" } else { "400" };
        return view! {
            <text class=beat x=number(*x) y=number(*y) fill=colour(mark.ink) font-size=number(*size) font-weight=weight.to_owned() text-anchor=anchor.to_owned()>
                {text.clone()}
            </text>
        }
        .into_any();
    }
    let fill = colour(if matches!(mark.shape, Shape::Line { .. }) { Ink::NONE } else { mark.ink });
    let (stroke, width, dashed) = mark.stroke().unwrap_or((Ink::NONE, 0.0, false));
    let dashes = if dashed { "5" } else { "0" }.to_owned();
    view! { <path class=beat d=mark.shape.outline() fill=fill stroke=colour(stroke) stroke-width=number(width) stroke-dasharray=dashes /> }
        .into_any()
}
