// What every shader of the scene shares: the frame's constants, the sky and the way out to the
// target. Lighting is worked out in linear light, and blending on sRGB-encoded values.

// Mirrors `scene::Setting`, which describes each field.
struct Setting {
    view_projection: mat4x4<f32>,
    sky_rays: mat4x4<f32>,
    shadow_projection: mat4x4<f32>,
    eye: vec3<f32>,
    time: f32,
    sun: vec3<f32>,
    shadow_texel: f32,
    key: vec3<f32>,
    haze_start: f32,
    shade: vec3<f32>,
    haze_depth: f32,
    zenith: vec3<f32>,
    outskirts: f32,
    dusk: vec3<f32>,
    lamp_height: f32,
    horizon: vec3<f32>,
    lamp_spacing: f32,
    accent: vec4<f32>,
    backdrop: vec4<f32>,
    stage: vec4<f32>,
}

// What the renderer adds. Each flag is 0 or 1.
struct Globals {
    setting: Setting,
    target_is_srgb: f32,
    has_shadows: f32,
    padding: vec2<f32>,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var piece_states: texture_2d<f32>;
// Red: the symbols' distance fields. Green: smooth noise. Blue: distance to the edge of a cell.
@group(0) @binding(2) var swatch: texture_2d<f32>;
@group(0) @binding(3) var swatch_sampler: sampler;

const TAU = 6.2831853;
const LAMPLIGHT = vec3(1.0, 0.72, 0.36);

fn to_linear(encoded: vec3<f32>) -> vec3<f32> {
    let curve = pow((max(encoded, vec3(0.0)) + 0.055) / 1.055, vec3(2.4));
    return select(curve, encoded / 12.92, encoded <= vec3(0.04045));
}

fn to_encoded(light: vec3<f32>) -> vec3<f32> {
    let curve = 1.055 * pow(max(light, vec3(1e-6)), vec3(1.0 / 2.4)) - 0.055;
    return select(curve, light * 12.92, light <= vec3(0.0031308));
}

// Leaves paint colours as they are, and rolls highlights off towards white.
fn tone_map(light: vec3<f32>) -> vec3<f32> {
    let knee = 0.75;
    let peak = max(max(light.r, light.g), max(light.b, 1e-4));
    let excess = max(peak - knee, 0.0);
    let mapped = min(peak, knee) + (1.0 - knee) * excess / (excess + 1.0 - knee);
    let bleach = 1.0 - 1.0 / (0.22 * (peak - mapped) + 1.0);
    return mix(light * mapped / peak, vec3(mapped), bleach);
}

fn deliver_opaque(light: vec3<f32>) -> vec4<f32> {
    let mapped = tone_map(light);
    if globals.target_is_srgb > 0.5 {
        return vec4(mapped, 1.0);
    }
    return vec4(to_encoded(mapped), 1.0);
}

// Takes an encoded, premultiplied colour. An sRGB target blends in linear light, so there the
// colour is bent to give the same result over the backdrop that is most likely behind it.
fn deliver_blended(colour: vec4<f32>) -> vec4<f32> {
    if globals.target_is_srgb < 0.5 {
        return colour;
    }
    let background = globals.setting.backdrop.rgb;
    let clear = max(1.0 - colour.a, 1e-4);
    let wanted = to_linear(colour.rgb + background * clear);
    let behind = to_linear(background);
    // Light cannot be taken away, so no more of the backdrop is kept than any channel has room for.
    let room = wanted / max(behind, vec3(1e-4));
    let kept = min(pow(clear, 1.3), min(room.r, min(room.g, room.b)));
    return vec4(wanted - behind * kept, 1.0 - kept);
}

// Smooth noise from 0 to 1, with features about one unit across.
fn noise(at: vec2<f32>) -> f32 {
    return textureSampleLevel(swatch, swatch_sampler, (at * 0.6 + at.yx * vec2(0.35, -0.35)) / 16.0, 0.0).g;
}

// 0 on the borders of irregular cells about one unit across, rising to 1 inside them.
fn cells(at: vec2<f32>) -> f32 {
    return textureSampleLevel(swatch, swatch_sampler, at / 8.0, 0.0).b;
}

// Signed distance to a symbol that fills -1..1, negative inside.
fn symbol_distance(index: f32, at: vec2<f32>) -> f32 {
    let row = floor((index + 0.5) / 4.0);
    let cell = vec2(round(index) - 4.0 * row, row);
    let within = clamp(at * 0.4 + 0.5, vec2(0.01), vec2(0.99));
    return textureSampleLevel(swatch, swatch_sampler, (cell + within) / 4.0, 0.0).r - 0.5;
}

fn scatter(at: vec2<f32>) -> vec2<f32> {
    let mixed = fract(at.xyx * vec3(0.1371, 0.2113, 0.0937));
    let stirred = mixed + dot(mixed, mixed.yzx + 19.19);
    return fract((stirred.xx + stirred.yz) * stirred.zy);
}

// 1 inside a shape and 0 outside, blurred over one pixel.
fn fill(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

// The gradient that the sky shows, the paint reflects and the distance fades into.
fn sky_light(direction: vec3<f32>) -> vec3<f32> {
    let height = abs(direction.y);
    let low = mix(globals.setting.horizon, globals.setting.dusk, smoothstep(0.0, 0.2, height));
    let sky = mix(low, globals.setting.zenith, smoothstep(0.08, 0.6, height));
    let sunward = saturate(dot(direction.xz, normalize(globals.setting.sun.xz)));
    return sky + LAMPLIGHT * 0.4 * sunward * sunward * sunward * exp(-7.0 * height);
}
