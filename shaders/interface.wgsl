// The whole interface in one draw. Every shape is a distance field, so edges, outlines and soft
// shadows are exact at any density. The output is premultiplied by alpha.

@group(0) @binding(0) var atlas: texture_2d<f32>;
@group(0) @binding(1) var atlas_sampler: sampler;

const TAU = 6.2831853;

// Mirrors `ui::Vertex`, which describes each field.
struct Vertex {
    @location(0) position: vec2<f32>,
    @location(1) local: vec2<f32>,
    @location(2) shape: vec4<f32>,
    @location(3) finish: vec4<f32>,
    @location(4) fill: vec4<f32>,
    @location(5) outline: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) local: vec2<f32>,
    @location(1) shape: vec4<f32>,
    @location(2) finish: vec4<f32>,
    @location(3) fill: vec4<f32>,
    @location(4) outline: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    return Fragment(vec4(in.position, 0.0, 1.0), in.local, in.shape, in.finish, in.fill, in.outline);
}

fn rounded_box(point: vec2<f32>, half: vec2<f32>, radius: f32) -> f32 {
    let corner = abs(point) - half + radius;
    return length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - radius;
}

// From -0.5 to 0.5. A cubic serves for the arctangent of each quarter.
fn turns_from_below(point: vec2<f32>) -> f32 {
    let slope = (abs(point.x) - abs(point.y)) / (abs(point.x) + abs(point.y) + 1e-4);
    let quarter = 0.125 + slope * (0.15625 - 0.03125 * slope * slope);
    let half = select(0.5 - quarter, quarter, point.y >= 0.0);
    return select(-half, half, point.x >= 0.0);
}

// Encoded and premultiplied.
fn shade(in: Fragment) -> vec4<f32> {
    let outline_width = in.finish.x;
    let field_range = in.finish.w;

    // Both samples come from the one atlas: the base image, and the highlight along its top row.
    let field = textureSampleLevel(atlas, atlas_sampler, in.local, 0.0).r;
    let gleam = textureSampleLevel(atlas, atlas_sampler, vec2(in.finish.z, 0.0), 0.0).r;

    let is_box = field_range == 0.0;
    var distance = select((0.5 - field) * field_range, rounded_box(in.local, in.shape.xy, in.shape.z), is_box);
    // On a surface smaller than the screen, an edge is at least one of its own pixels wide.
    let softness = max(in.finish.y, 0.75 * fwidth(distance));
    if is_box && in.shape.w < 0.999 {
        // A dial, cut off clockwise from twelve o'clock.
        let turn = 0.5 - turns_from_below(in.local);
        distance = max(distance, (turn - in.shape.w) * TAU * length(in.local));
    }

    let inside = saturate(0.5 - distance / softness);
    let rim = saturate(0.5 - (distance - outline_width) / softness) - inside;
    let fill_alpha = in.fill.a * inside;
    let rim_alpha = in.outline.a * rim;
    let alpha = fill_alpha + rim_alpha;
    let lit = saturate(in.fill.rgb + gleam);
    return vec4(lit * fill_alpha + in.outline.rgb * rim_alpha, alpha);
}

@fragment
fn widgets(in: Fragment) -> @location(0) vec4<f32> {
    return deliver_interface(shade(in));
}
