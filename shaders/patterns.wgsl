// The markings of every surface. Each is a formula, so it stays sharp at any distance.

// Mirrors `scene::Pattern`.
const STRIPES = 1u;
const CHEQUER = 2u;
const EYE = 3u;
const MOUTH = 4u;
const SYMBOL = 5u;
const BULB = 6u;
const LAMP = 7u;
// From here on they belong to the ground and to what is driven on.
const BOOST = 8u;
const ROAD = 9u;
const SUNBURST = 10u;
const COURT = 11u;
const PLAYFIELD = 12u;
const PLANKS = 13u;
const ICING = 14u;
const ICE = 15u;
const GRASS = 16u;
const MUD = 17u;
const WATER = 18u;
const PAVING = 19u;
const TILES = 20u;
const CLOUDS = 21u;
const MOTTLE = 22u;
const PAW = 23u;
const SAVANNA = 24u;

const CREAM = vec3(0.86, 0.8, 0.7);
const INK = vec3(0.015, 0.012, 0.04);

// A point of a surface, as a pattern sees it.
struct Spot {
    colour: vec3<f32>,
    uv: vec2<f32>,
    // The size of a pixel in the units of `uv`.
    pixel: f32,
    phase: f32,
    // Gaze, eyelid, frown and symbol.
    face: vec4<f32>,
    lit: f32,
}

// The results carry the colour, and in `w` how brightly it glows.
fn plain(colour: vec3<f32>) -> vec4<f32> {
    return vec4(colour, 0.0);
}

// Alternates between 0 and 1 with a period of one, fading to grey where it would shimmer.
fn bands(at: f32, pixel: f32) -> f32 {
    return mix(fill(abs(fract(at) - 0.5) - 0.25, pixel), 0.5, saturate(pixel * 2.0 - 0.3));
}

fn chequer(at: vec2<f32>, pixel: f32) -> f32 {
    return abs(bands(at.x + 0.25, pixel) - bands(at.y + 0.25, pixel));
}

// A painted line, which grows fainter once it is thinner than a pixel.
fn stroke(distance: f32, half_width: f32, pixel: f32) -> f32 {
    return fill(abs(distance) - half_width, pixel) * min(2.0 * half_width / pixel, 1.0);
}

// Signed distance to the stage's edge, drawn in by `inset` and with rounded corners.
fn border_distance(at: vec2<f32>, inset: f32) -> f32 {
    let corner = abs(at) - globals.setting.stage.zw + inset + 0.6;
    return length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - 0.6;
}

fn eye(spot: Spot) -> vec4<f32> {
    let lid = spot.face.y;
    if lid > 1.5 {
        let cross = abs(abs(spot.uv.x) - abs(spot.uv.y));
        let mark = fill(max(cross - 0.24, length(spot.uv) - 0.75), spot.pixel);
        return vec4(mix(vec3(1.0), INK, mark), 0.25);
    }
    let from_pupil = spot.uv - vec2(spot.face.x * 0.42, 0.08);
    let pupil = fill(length(from_pupil) - 0.54 + 0.26 * saturate(-lid), spot.pixel);
    let glint = fill(length(from_pupil - vec2(0.17, 0.2)) - 0.15, spot.pixel);
    let lid_edge = 1.05 - 2.1 * lid + spot.face.z * spot.uv.x * spot.phase * 0.65;
    let closed = fill(lid_edge - spot.uv.y, spot.pixel);
    return vec4(mix(mix(vec3(1.0), INK, pupil - pupil * glint), spot.colour, closed), 0.25);
}

// A smile, which turns down with a frown and opens in alarm.
fn mouth(spot: Spot) -> vec4<f32> {
    let alarm = saturate(-spot.face.y) + step(1.5, spot.face.y);
    let curl = 1.0 - 1.7 * saturate(spot.face.z);
    let at = vec2(spot.uv.x, spot.uv.y - 0.35 * curl * spot.uv.x * spot.uv.x * (1.0 - alarm));
    let smile = max(length(at * vec2(1.0, 1.5)) - 0.85, at.y + 0.05 * curl);
    let open = fill(mix(smile, length(at + vec2(0.0, 0.2)) - 0.55, alarm), spot.pixel);
    let cheek = 1.0 - smoothstep(0.2, 0.75, length(vec2(abs(spot.uv.x) - 1.75, spot.uv.y - 0.35)));
    let skin = mix(spot.colour, vec3(1.0, 0.25, 0.22), 0.5 * cheek);
    return vec4(mix(skin, vec3(0.16, 0.01, 0.02), open), 0.12);
}

// A roundel with the driver's symbol.
fn symbol(spot: Spot) -> vec4<f32> {
    let roundel = fill(length(spot.uv) - 1.0, spot.pixel);
    let mark = fill(symbol_distance(spot.face.w, spot.uv * 1.3), spot.pixel * 1.3);
    return plain(mix(spot.colour, mix(vec3(1.0), spot.colour * 0.22, mark), roundel));
}

fn boost(spot: Spot) -> vec4<f32> {
    let along = (spot.uv.y + abs(spot.uv.x) * 0.8) * 1.1 - globals.setting.time * 2.2;
    let arrow = bands(along, spot.pixel * 1.5);
    return vec4(mix(spot.colour, vec3(1.0, 0.72, 0.05), arrow), 0.1 + 0.3 * arrow);
}

// `uv.x` runs from -1 to 1 across the road and `uv.y` in metres along it.
fn road(spot: Spot) -> vec4<f32> {
    let across = abs(spot.uv.x);
    let kerb = fill(0.84 - across, spot.pixel);
    let dash = stroke(across, 0.035, spot.pixel) * bands(spot.uv.y * 0.5, spot.pixel * 0.5);
    var colour = spot.colour * (0.94 + 0.12 * bands(spot.uv.y * 0.25, spot.pixel * 0.25));
    colour = mix(colour, CREAM, dash * 0.8);
    let kerb_colour = mix(CREAM, globals.setting.accent.rgb, bands(spot.uv.y * 0.8, spot.pixel));
    let along = (spot.uv.y + across * 0.9) * 0.7 - globals.setting.time * 3.0;
    let lights = spot.lit * (0.35 + 0.65 * bands(along, spot.pixel));
    colour = mix(colour, vec3(0.25, 1.0, 0.35), lights);
    return vec4(mix(colour, kerb_colour, kerb), lights * 0.7);
}

fn sunburst(spot: Spot) -> vec4<f32> {
    let at = spot.uv - globals.setting.stage.xy;
    let size = min(globals.setting.stage.z, globals.setting.stage.w);
    let radius = length(at);
    let turn = atan2(at.y, at.x + 1e-5) / TAU;
    let ray = bands(turn * 12.0, spot.pixel * 1.9 / max(radius, 0.1));
    var colour = spot.colour * (0.9 + 0.22 * ray);
    let hub = size * 0.3;
    colour = mix(colour, spot.colour * 0.7, fill(radius - hub, spot.pixel));
    let star = fill(symbol_distance(3.0, at.yx / (-hub * 0.78)) * hub * 0.78, spot.pixel);
    let rings = stroke(radius - hub, 0.04, spot.pixel) + stroke(border_distance(at, 0.95), 0.035, spot.pixel);
    let spots = length(vec2((fract(turn * 24.0) - 0.5) * TAU * radius / 24.0, radius - hub * 1.2));
    let gilt = star + fill(spots - hub * 0.045, spot.pixel);
    colour = mix(colour, globals.setting.accent.rgb, 0.85 * gilt);
    return plain(mix(colour, CREAM, 0.6 * rings));
}

fn court(spot: Spot) -> vec4<f32> {
    let centred = spot.uv - globals.setting.stage.xy;
    let lengthwise = globals.setting.stage.w >= globals.setting.stage.z;
    let at = select(centred.yx, centred, lengthwise);
    let half_length = max(globals.setting.stage.z, globals.setting.stage.w);
    let board = scatter(vec2(floor(at.x * 2.5), floor(at.y * 0.4 + floor(at.x * 2.5) * 0.37))).x;
    var colour = spot.colour * (0.9 + 0.2 * board);
    let from_goal = length(vec2(at.x, abs(at.y) - half_length + 1.5)) - 3.2;
    let from_centre = length(at) - 1.6;
    let painted = fill(min(from_goal, from_centre), spot.pixel);
    colour = mix(colour, globals.setting.accent.rgb * (0.9 + 0.2 * board), painted);
    let lines = min(min(abs(from_goal), abs(from_centre)), min(abs(at.y), length(at) - 0.15));
    return plain(mix(colour, vec3(1.0), 0.85 * fill(lines - 0.05, spot.pixel)));
}

fn playfield(spot: Spot) -> vec4<f32> {
    let at = spot.uv - globals.setting.stage.xy;
    let radius = length(at);
    var colour = spot.colour * (0.86 + 0.28 * bands(radius * 0.33, spot.pixel * 0.33));
    colour = mix(colour, globals.setting.accent.rgb, 0.4 * smoothstep(0.0, 11.0, radius));
    let cell = at / 1.7;
    let chance = scatter(floor(cell) + 40.0);
    let star = fill(symbol_distance(3.0, (fract(cell) - 0.5) * 7.0) * 0.24, spot.pixel) * step(0.55, chance.x);
    let blink = 0.5 + 0.5 * sin(globals.setting.time * 2.5 - radius);
    let border = stroke(border_distance(at, 1.0), 0.05, spot.pixel);
    return vec4(mix(colour, CREAM, star * (0.25 + 0.4 * blink) + 0.6 * border), star * blink * 0.3);
}

// Boards, with a compass rose painted in the middle.
fn planks(spot: Spot) -> vec4<f32> {
    let across = spot.uv.y * 2.0;
    let along = spot.uv.x * 0.25 + floor(across) * 0.37;
    let board = scatter(vec2(floor(along), floor(across)) + 70.0).x;
    let grain = noise(vec2(spot.uv.x * 0.8 + board * 9.0, spot.uv.y * 11.0));
    let gap = stroke(fract(across + 0.5) - 0.5, 0.03, spot.pixel * 2.0);

    let at = spot.uv - globals.setting.stage.xy;
    let radius = length(at);
    let folded = vec2(max(abs(at.x), abs(at.y)), min(abs(at.x), abs(at.y)));
    let point = fill(folded.y - 0.17 * (3.4 - folded.x), spot.pixel);
    let shaded = step(0.0, at.x * at.y * (abs(at.x) - abs(at.y)));
    var colour = mix(spot.colour, globals.setting.accent.rgb, 0.8 * fill(abs(radius - 2.2) - 0.4, spot.pixel));
    let lines = stroke(abs(radius - 2.2) - 0.46, 0.04, spot.pixel) + stroke(border_distance(at, 1.0), 0.07, spot.pixel);
    colour = mix(colour, CREAM * (1.0 - 0.35 * shaded * point), 0.72 * max(point, lines));
    return plain(colour * (0.74 + 0.34 * board + 0.18 * grain) * (1.0 - 0.55 * gap));
}

fn icing(spot: Spot) -> vec4<f32> {
    let cell = spot.uv * 1.7;
    let chance = scatter(floor(cell) + 90.0);
    let axis = vec2(cos(chance.x * 40.0), sin(chance.x * 40.0));
    let at = fract(cell) - 0.25 - 0.5 * chance;
    let distance = length(at - axis * clamp(dot(at, axis), -0.11, 0.11)) - 0.045;
    let sugar = 0.62 + 0.38 * cos(TAU * (chance.y * 7.0 + vec3(0.0, 0.33, 0.67)));
    let swirl = 0.94 + 0.12 * noise(spot.uv * 0.9);
    return plain(mix(spot.colour * swirl, sugar * sugar, 0.85 * fill(distance, spot.pixel * 1.7)));
}

// Clear ice under drifts of frost, with a snowflake in the middle.
fn ice(spot: Spot) -> vec4<f32> {
    let frost = smoothstep(0.45, 0.75, 0.75 * noise(spot.uv * 0.55) + 0.25 * noise(spot.uv * 2.6));
    let vein = 1.0 - smoothstep(0.0, 0.06, cells(spot.uv * 0.45));
    let at = spot.uv - globals.setting.stage.xy;
    let angle = abs(fract(atan2(at.y, at.x + 1e-5) * 6.0 / TAU) - 0.5) * TAU / 6.0;
    let arm = vec2(cos(angle), sin(angle)) * length(at);
    let barb = max(abs(fract(arm.x - arm.y * 0.6) - 0.5) * 0.85, arm.y - 0.3 * min(arm.x, 3.6 - arm.x));
    let flake = fill(max(min(arm.y, barb) - 0.08, arm.x - 3.2), spot.pixel);
    return plain(mix(spot.colour, vec3(0.9, 0.96, 1.0), max(0.4 * frost + 0.16 * vein, 0.55 * flake)));
}

fn grass(spot: Spot) -> vec4<f32> {
    let fine = mix(noise(spot.uv * 4.0), 0.5, saturate(spot.pixel * 5.0));
    let lie = 0.85 * noise(spot.uv * 0.33) + 0.15 * fine;
    let worn = fill(0.56 - lie, spot.pixel * 0.4 + 0.01);
    let lush = fill(lie - 0.36, spot.pixel * 0.4 + 0.01);
    let colour = spot.colour * (0.88 + 0.2 * fine + vec3(0.3, 0.17, 0.08) * worn - vec3(0.24, 0.12, 0.05) * lush);
    let cell = spot.uv * 1.2;
    let chance = scatter(floor(cell) + 120.0);
    let flower = fill(symbol_distance(7.0, (fract(cell) - 0.2 - 0.6 * chance) * 9.0) / 9.0, spot.pixel * 1.2);
    let petals = mix(CREAM, globals.setting.accent.rgb, step(0.5, chance.y));
    return plain(mix(colour, petals, flower * step(0.72, fract(chance.x * 9.0)) * saturate(0.9 - spot.pixel * 6.0)));
}

// Grass in islands on bare earth.
fn savanna(spot: Spot) -> vec4<f32> {
    let growth = 0.85 * noise(spot.uv * 0.42 + 3.0) + 0.15 * noise(spot.uv * 3.2);
    let earth = spot.colour * (0.82 + 0.36 * growth) * (0.9 + 0.1 * smoothstep(0.0, 0.1, cells(spot.uv * 0.9)));
    let green = grass(Spot(vec3(0.17, 0.34, 0.09), spot.uv, spot.pixel, 0.0, vec4(0.0), 0.0));
    return mix(plain(earth), green, fill(0.52 - growth, spot.pixel * 0.5 + 0.008));
}

// Puddles among the ruts.
fn mud(spot: Spot) -> vec4<f32> {
    let height = 0.75 * noise(spot.uv * 1.6) + 0.25 * noise(spot.uv * 5.0);
    let puddle = fill(height - 0.44, spot.pixel + 0.02);
    return plain(mix(spot.colour * (0.65 + 0.75 * height), spot.colour * (0.5 + 1.6 * stroke(height - 0.38, 0.012, spot.pixel + 0.01)), puddle));
}

fn water(spot: Spot) -> vec4<f32> {
    let time = globals.setting.time;
    let swell = noise(spot.uv * 0.2 + time * 0.08);
    let chop = 0.5 * noise(spot.uv * 0.9 + vec2(time * 0.3, swell)) + 0.5 * noise(spot.uv.yx * 1.3 - time * 0.25);
    let near = saturate(1.0 - spot.pixel * 2.0);
    let crest = fill(0.66 - chop, spot.pixel * 0.5 + 0.01) * near;
    let ripple = stroke(chop - 0.52, 0.014, spot.pixel * 0.5 + 0.01) * near * swell;
    let depth = spot.colour * (0.62 + 0.5 * swell + 0.4 * chop * near);
    return vec4(mix(depth, sqrt(spot.colour) + 0.15, 0.3 * crest + 0.4 * ripple), 0.2);
}

fn paving(spot: Spot) -> vec4<f32> {
    let stone = smoothstep(0.03, 0.22, cells(spot.uv * 1.25));
    let joints = mix(stone, 0.8, saturate(spot.pixel * 5.0));
    return plain(spot.colour * (0.74 + 0.26 * joints) * (0.88 + 0.26 * noise(spot.uv * 0.5)));
}

fn tiles(spot: Spot) -> vec4<f32> {
    let colour = spot.colour * (0.86 + 0.28 * chequer(spot.uv * 0.25, spot.pixel * 0.25));
    let seam = abs(fract(spot.uv * 0.5 + 0.5) - 0.5) * 2.0;
    let stud = fill(seam.x + seam.y - 0.2, spot.pixel * 1.4);
    let at = spot.uv - globals.setting.stage.xy;
    let hazard = stroke(border_distance(at, 0.85), 0.13, spot.pixel) * bands(at.x + at.y, spot.pixel * 1.4);
    return plain(mix(colour, CREAM, 0.2 * stroke(min(seam.x, seam.y), 0.015, spot.pixel) + 0.5 * max(stud, hazard)));
}

fn clouds(spot: Spot) -> vec4<f32> {
    let at = spot.uv * 0.12 + globals.setting.time * 0.03;
    let billow = 0.62 * noise(at) + 0.26 * noise(at * 3.1) + 0.12 * noise(at * 8.3);
    return plain(mix(spot.colour * vec3(0.3, 0.36, 0.8), spot.colour * 1.1, 0.5 * (smoothstep(0.36, 0.42, billow) + smoothstep(0.4, 0.7, billow))));
}

// Straw, with a paw print to say whom it is for.
fn paw(spot: Spot) -> vec4<f32> {
    let print = fill(symbol_distance(12.0, spot.uv), spot.pixel);
    return plain(mix(spot.colour * (0.8 + 0.4 * noise(spot.uv * vec2(14.0, 5.0))), vec3(0.04, 0.36, 0.08), print));
}

fn decorate(pattern: u32, spot: Spot) -> vec4<f32> {
    switch pattern {
        case STRIPES: { return plain(mix(spot.colour, CREAM, bands(spot.uv.x + 0.25, spot.pixel))); }
        case CHEQUER: { return plain(mix(spot.colour, CREAM, chequer(spot.uv, spot.pixel))); }
        case EYE: { return eye(spot); }
        case MOUTH: { return mouth(spot); }
        case SYMBOL: { return symbol(spot); }
        case BULB: { return vec4(spot.colour, 1.1 + 0.6 * sin(globals.setting.time * 4.0 + spot.phase * TAU)); }
        case LAMP: { return vec4(spot.colour, 0.08 + 1.3 * spot.lit); }
        case BOOST: { return boost(spot); }
        case ROAD: { return road(spot); }
        case SUNBURST: { return sunburst(spot); }
        case COURT: { return court(spot); }
        case PLAYFIELD: { return playfield(spot); }
        case PLANKS: { return planks(spot); }
        case ICING: { return icing(spot); }
        case ICE: { return ice(spot); }
        case GRASS: { return grass(spot); }
        case MUD: { return mud(spot); }
        case MOTTLE: { return plain(spot.colour * (0.72 + 0.5 * noise(spot.uv * 3.5))); }
        case WATER: { return water(spot); }
        case PAVING: { return paving(spot); }
        case TILES: { return tiles(spot); }
        case CLOUDS: { return clouds(spot); }
        case SAVANNA: { return savanna(spot); }
        case PAW: { return paw(spot); }
        default: { return plain(spot.colour); }
    }
}
