// Everything soft: marks on the floor, glows, sparks and lightning, in two draws.

// Mirrors `scene::Shape`.
const GLOW = 0u;
const BLOB = 1u;
const RING = 2u;
const BEAM = 3u;
const STAR = 4u;
const CARD = 5u;
const POINTER = 6u;
const RETICLE = 7u;
const NETTING = 8u;
const SHIELD = 9u;
const ARROWS = 10u;
const PUFF = 11u;
const UNDERGLOW = 12u;

// Mirrors `scene::HOOP_SIDES`.
const HOOP_SIDES = 10.0;

// Mirrors `scene::Facing`.
const BILLBOARD = 1u;
const ROLLING = 2u;
const HOOP = 3u;

// Mirrors `scene::Sprite`.
struct Sprite {
    @location(0) centre: vec3<f32>,
    @location(1) kind: vec2<u32>,
    @location(2) along: vec3<f32>,
    @location(3) across: vec3<f32>,
    @location(4) colour: vec4<f32>,
    @location(5) detail: f32,
    @location(6) hollow: f32,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) ground: vec2<f32>,
    @location(2) colour: vec4<f32>,
    @location(3) detail: f32,
    @location(4) @interpolate(flat, either) shape: u32,
}

@vertex
fn vertex(in: Sprite, @builtin(vertex_index) index: u32) -> Fragment {
    var uv = vec2(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
    if in.kind.y == HOOP {
        // Round marks are drawn as hoops, which spend no fragments on corners or empty middles.
        let angle = f32(index >> 1u) * TAU / HOOP_SIDES;
        uv = vec2(cos(angle), sin(angle)) * select(in.hollow, 1.0 / cos(TAU / HOOP_SIDES / 2.0), (index & 1u) == 1u);
    }
    let to_eye = setting.eye - in.centre;
    var along = in.along;
    var across = in.across;
    var colour = in.colour;
    // Drawing a sprite slightly nearer keeps it clear of the surface that it lies on.
    var nearer = 0.003;
    if in.kind.y == BILLBOARD {
        let rows = transpose(setting.view_projection);
        let right = normalize(rows[0].xyz);
        let up = normalize(rows[1].xyz);
        along = right * in.along.x + up * in.along.y;
        across = right * in.across.x + up * in.across.y;
        let size = length(along);
        nearer = min(0.6 * size / length(to_eye), 0.5);
        // One that would fill the screen fades away instead.
        let presence = smoothstep(1.5, 4.0, length(to_eye) / size);
        colour *= presence;
        along *= step(0.01, presence);
    } else if in.kind.y == ROLLING {
        let side = cross(along, to_eye);
        across = side / max(length(side), 1e-6) * in.across.x;
    }
    let position = in.centre + along * uv.x + across * uv.y;
    let clip = setting.view_projection * vec4(mix(position, setting.eye, nearer), 1.0);
    return Fragment(clip, uv, position.xz, colour, in.detail, in.kind.x);
}

// A shape with a dark outline, so that it reads against any floor.
fn outlined(colour: vec4<f32>, distance: f32, width: f32, pixel: f32) -> vec4<f32> {
    let outline = vec4(0.14, 0.08, 0.26, 1.0) * colour.a * fill(distance - width, pixel);
    return mix(outline, colour, fill(distance, pixel));
}

// Burns the middle of a light out to white.
fn hot(colour: vec4<f32>, halo: f32, core: f32) -> vec4<f32> {
    return colour * halo + vec4(vec3(max(colour.r, max(colour.g, colour.b)) * core), 0.0);
}

fn pixel_of(in: Fragment) -> f32 {
    return max(length(fwidth(in.uv)) * 0.7, 1e-4);
}

fn glow(in: Fragment, inward: f32) -> vec4<f32> {
    let cube = inward * inward * inward;
    return hot(in.colour, inward * (0.35 + 0.65 * inward), in.detail * cube * cube);
}

fn blob(in: Fragment, inward: f32) -> vec4<f32> {
    return in.colour * smoothstep(0.0, in.detail, inward);
}

// The shapes that `Shape::can_lie` names.
@fragment
fn marks(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = pixel_of(in);
    let ground_pixel = max(fwidth(in.ground), vec2(1e-4));
    let radius = length(in.uv);
    let inward = saturate(1.0 - radius);
    var colour: vec4<f32>;
    switch in.shape {
        case GLOW: { colour = glow(in, inward); }
        case BLOB: { colour = blob(in, inward); }
        case RING: { colour = in.colour * fill(abs(radius - 0.97 + in.detail) - in.detail, pixel); }
        case NETTING: {
            let from_wire = abs(fract(in.ground * 2.5) - 0.5) * 0.4;
            let wires = saturate(0.5 - (from_wire - 0.007) / ground_pixel) * saturate(0.014 / ground_pixel);
            let reach = inward * saturate(1.3 - 9.0 * max(ground_pixel.x, ground_pixel.y));
            colour = in.colour * (max(wires.x, wires.y) * reach);
        }
        case UNDERGLOW: {
            let shadow = 0.6 * in.detail * (1.0 - smoothstep(0.42, 0.66, radius));
            colour = vec4(0.14, 0.1, 0.25, 1.0) * shadow + in.colour * (smoothstep(0.0, 0.6, inward) * (1.0 - shadow));
        }
        default: {
            let reticle = max(abs(radius - 0.88) - 0.06, in.detail - min(abs(in.uv.x), abs(in.uv.y)));
            let symbol = symbol_distance(in.detail, in.uv * 1.2) / 1.2;
            let outline = select(vec2(symbol, 0.117), vec2(reticle, 0.018), in.shape == RETICLE);
            colour = outlined(in.colour, outline.x, outline.y, pixel);
        }
    }
    return deliver_blended(saturate(colour));
}

@fragment
fn sprites(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = pixel_of(in);
    let side = abs(in.uv);
    let radius = length(in.uv);
    let inward = saturate(1.0 - radius);
    var colour: vec4<f32>;
    switch in.shape {
        case GLOW: { colour = glow(in, inward); }
        case BLOB: { colour = blob(in, inward); }
        case BEAM: {
            let middle = 1.0 - side.y;
            colour = hot(in.colour, middle * middle, in.detail * smoothstep(0.68, 0.85, middle));
        }
        case STAR: {
            let points = saturate(1.0 - sqrt(side.x) - sqrt(side.y));
            colour = hot(in.colour, saturate(points * 9.0), saturate(points * 2.2 - 0.2));
        }
        case CARD: { colour = in.colour * fill(max(side.x, side.y) - 0.9, pixel + in.detail); }
        case SHIELD: { colour = in.colour * ((0.14 + pow(max(radius, 1e-4), 7.0)) * fill(radius - 0.97, pixel)); }
        case ARROWS: {
            let along = in.uv.x * in.detail + side.y * 0.7 - setting.time * 2.5;
            let arrow = fill(abs(fract(along) - 0.5) - 0.27, pixel * in.detail);
            colour = in.colour * (arrow * fill(side.y - 0.9, pixel) * smoothstep(0.0, 0.4, 1.0 - side.x));
        }
        case PUFF: { colour = in.colour * vec4(vec3(0.92 + 0.1 * in.uv.y), 1.0) * smoothstep(0.0, 0.25, inward); }
        default: {
            let wedge = max(side.x * 0.85 - in.uv.y * 0.53 - 0.35, in.uv.y - 0.5 - 0.3 * side.x);
            let symbol = symbol_distance(in.detail, in.uv * 1.2) / 1.2;
            colour = outlined(in.colour, select(symbol, wedge, in.shape == POINTER), 0.123, pixel);
        }
    }
    return deliver_blended(saturate(colour));
}
