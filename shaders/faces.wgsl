// The markings of cars and animals. Each is a formula, so it stays sharp at any distance.

const INK = vec3(0.015, 0.012, 0.04);

// A point of a figure, as a marking sees it.
struct Spot {
    colour: vec3<f32>,
    uv: vec2<f32>,
    // The size of a pixel in the units of `uv`.
    pixel: f32,
    // 1 for a left eye and -1 for a right.
    side: f32,
    // Gaze, eyelid, frown and symbol.
    face: vec4<f32>,
}

fn eye(spot: Spot) -> vec3<f32> {
    let lid = spot.face.y;
    if lid > 1.5 {
        let cross = abs(abs(spot.uv.x) - abs(spot.uv.y));
        let mark = fill(max(cross - 0.24, length(spot.uv) - 0.75), spot.pixel);
        return mix(vec3(1.0), INK, mark);
    }
    let from_pupil = spot.uv - vec2(spot.face.x * 0.42, 0.08);
    let pupil = fill(length(from_pupil) - 0.54 + 0.26 * saturate(-lid), spot.pixel);
    let glint = fill(length(from_pupil - vec2(0.17, 0.2)) - 0.15, spot.pixel);
    let lid_edge = 1.05 - 2.1 * lid + spot.face.z * spot.uv.x * spot.side * 0.65;
    let closed = fill(lid_edge - spot.uv.y, spot.pixel);
    return mix(mix(vec3(1.0), INK, pupil - pupil * glint), spot.colour, closed);
}

// A smile, which turns down with a frown and opens in alarm.
fn mouth(spot: Spot) -> vec3<f32> {
    let alarm = saturate(-spot.face.y) + step(1.5, spot.face.y);
    let curl = 1.0 - 1.7 * saturate(spot.face.z);
    let at = vec2(spot.uv.x, spot.uv.y - 0.35 * curl * spot.uv.x * spot.uv.x * (1.0 - alarm));
    let smile = max(length(at * vec2(1.0, 1.5)) - 0.85, at.y + 0.05 * curl);
    let open = fill(mix(smile, length(at + vec2(0.0, 0.2)) - 0.55, alarm), spot.pixel);
    let cheek = 1.0 - smoothstep(0.2, 0.75, length(vec2(abs(spot.uv.x) - 1.75, spot.uv.y - 0.35)));
    let skin = mix(spot.colour, vec3(1.0, 0.25, 0.22), 0.5 * cheek);
    return mix(skin, vec3(0.16, 0.01, 0.02), open);
}

// A roundel with the driver's symbol.
fn symbol(spot: Spot) -> vec3<f32> {
    let roundel = fill(length(spot.uv) - 1.0, spot.pixel);
    let mark = fill(symbol_distance(spot.face.w, spot.uv * 1.3), spot.pixel * 1.3);
    return mix(spot.colour, mix(vec3(1.0), spot.colour * 0.22, mark), roundel);
}
