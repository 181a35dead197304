// Every mesh: how it moves, and how it is lit, mirrored in the floor, ghosted and cast as a shadow.

@group(1) @binding(0) var shadow_map: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;

// Mirrors `scene::Channel`. Channels 1 to 4 follow the instance's four motion values.
const LEAN = 5u;
const BOB = 6u;
const TUMBLE = 7u;
const SINK = 8u;
const SWELL = 9u;

// How far a piece has dropped by the end of its fall, in metres.
const FALL_DEPTH = 9.0;

// Mirrors `scene::Vertex`, then `scene::Instance`.
struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) normal_and_phase: vec4<f32>,
    @location(2) colour: vec4<f32>,
    @location(3) finish: vec4<u32>,
    @location(4) uv: vec2<f32>,
    @location(5) reach: vec3<f32>,
    @location(6) piece: u32,
    @location(7) row_x: vec4<f32>,
    @location(8) row_y: vec4<f32>,
    @location(9) row_z: vec4<f32>,
    @location(10) tint: vec4<f32>,
    @location(11) motion: vec4<f32>,
    @location(12) face: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) colour: vec3<f32>,
    @location(3) uv: vec2<f32>,
    // Gloss, glow, phase and the tint's fourth value.
    @location(4) finish: vec4<f32>,
    @location(5) @interpolate(flat, either) face: vec4<f32>,
    // Fall, damage, warning and light.
    @location(6) @interpolate(flat, either) state: vec4<f32>,
    @location(7) @interpolate(flat, either) pattern: u32,
}

fn turned(vector: vec3<f32>, axis: vec3<f32>, angle: f32) -> vec3<f32> {
    return mix(axis * dot(axis, vector), vector, cos(angle)) + cross(axis, vector) * sin(angle);
}

// Animates a vertex and carries it into the world.
fn place(in: Vertex) -> Fragment {
    let time = globals.setting.time;
    let channel = in.finish.w;
    let phase = in.normal_and_phase.w;
    let state = textureLoad(piece_states, vec2(in.piece & 255u, in.piece >> 8u), 0);
    var position = in.position;
    var normal = in.normal_and_phase.xyz;

    if channel < LEAN {
        let chosen = select(vec4(0.0), in.motion, vec4(channel) == vec4(1u, 2u, 3u, 4u));
        position += in.reach * dot(chosen, vec4(1.0));
    } else if channel == LEAN {
        position += in.reach * vec3(in.motion.x, 0.0, in.motion.y);
    } else if channel == BOB {
        let cheer = in.motion.x * abs(sin(time * 8.0 + phase * 9.0));
        position += in.reach * (sin(time * (3.5 + phase) + phase * 20.0) + cheer);
    } else {
        // A piece of the arena, whose `reach` is measured from its own middle.
        let chance = scatter(vec2(f32(in.piece), 7.0));
        var reach = in.reach;
        if channel == SWELL {
            reach *= 1.0 + state.w * vec3(0.22, -0.15, 0.22);
        }
        if channel != SINK {
            let axis = vec3(cos(chance.x * TAU), 0.0, sin(chance.x * TAU));
            let tremble = 0.012 * state.z * sin(time * 38.0 + chance.y * TAU);
            // A piece with a phase is a railing, which is knocked askew by damage.
            let angle = 1.6 * state.x * state.x + tremble + 0.2 * phase * state.y;
            reach = turned(reach, axis, angle);
            normal = turned(normal, axis, angle);
        }
        position += reach * (1.0 - smoothstep(0.8, 1.0, state.x)) - in.reach;
        position.y -= FALL_DEPTH * state.x * state.x;
    }

    let point = vec4(position, 1.0);
    var out: Fragment;
    out.position = vec3(dot(in.row_x, point), dot(in.row_y, point), dot(in.row_z, point));
    out.normal = vec3(dot(in.row_x.xyz, normal), dot(in.row_y.xyz, normal), dot(in.row_z.xyz, normal));
    out.clip = globals.setting.view_projection * vec4(out.position, 1.0);
    out.colour = to_linear(in.colour.rgb) * mix(vec3(1.0), in.tint.rgb, in.colour.a);
    out.uv = in.uv;
    out.finish = vec4(vec2<f32>(in.finish.xy) / 255.0, phase, in.tint.w);
    out.face = in.face;
    out.state = state;
    out.pattern = in.finish.z;
    return out;
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    return place(in);
}

@vertex
fn vertex_shadow(in: Vertex) -> @builtin(position) vec4<f32> {
    return globals.setting.shadow_projection * vec4(place(in).position, 1.0);
}

// Mirrors a vertex in the floor, whose height is the tint's fourth value, then slides it up the
// line of sight onto the floor. It keeps its place on screen and passes the depth test.
@vertex
fn vertex_reflection(in: Vertex) -> Fragment {
    var out = place(in);
    let eye = globals.setting.eye;
    let level = in.tint.w;
    let image = vec3(out.position.x, level - max(out.position.y - level, 0.0), out.position.z);
    let share = 0.998 * (eye.y - level - 0.004) / max(eye.y - image.y, 1e-3);
    out.clip = globals.setting.view_projection * vec4(mix(eye, image, share), 1.0);
    return out;
}

fn shadow_tap(at: vec3<f32>, offset: vec2<f32>) -> f32 {
    return textureSampleCompareLevel(shadow_map, shadow_sampler, at.xy + offset, at.z);
}

// How much of the key light reaches a point.
fn sunlit(position: vec3<f32>, normal: vec3<f32>) -> f32 {
    if globals.has_shadows < 0.5 {
        return 1.0;
    }
    let clear = position + normal * globals.setting.shadow_texel * 2.5;
    let clip = (globals.setting.shadow_projection * vec4(clear, 1.0)).xyz;
    let at = vec3(clip.xy * vec2(0.5, -0.5) + 0.5, min(clip.z, 1.0) - 0.0003);
    let spread = vec2(1.1, 0.45) / f32(textureDimensions(shadow_map).x);
    let taps = shadow_tap(at, spread) + shadow_tap(at, -spread)
        + shadow_tap(at, vec2(-spread.y, spread.x)) + shadow_tap(at, vec2(spread.y, -spread.x));
    return mix(taps * 0.25, 1.0, smoothstep(0.85, 1.0, max(abs(clip.x), abs(clip.y))));
}

// The bulbs round the stage as a polished floor mirrors them: the reflected ray is followed to
// the stage's edge and compared with where they hang.
fn mirrored_lamps(position: vec3<f32>, ray: vec3<f32>) -> f32 {
    let stage = globals.setting.stage;
    let at = position.xz - stage.xy;
    let to_edge = (stage.zw - at * sign(ray.xz)) / max(abs(ray.xz), vec2(1e-3));
    let distance = min(to_edge.x, to_edge.y);
    let hit = at + ray.xz * distance;
    let along = select(hit.x, hit.y, to_edge.x < to_edge.y) / globals.setting.lamp_spacing;
    let beside = (fract(along) - 0.5) * 5.0;
    let above = (position.y + ray.y * distance - globals.setting.lamp_height) * 2.2;
    return exp(-beside * beside - above * above) * step(0.0, distance);
}

// How the key light lies on a floor: brightest in the middle, with two spotlights roaming over it.
fn floodlight(position: vec2<f32>) -> vec3<f32> {
    let at = (position - globals.setting.stage.xy) / globals.setting.stage.zw;
    let time = globals.setting.time * 0.25;
    let roam = 0.6 * vec2(sin(time * 1.3 + 1.0), cos(time));
    let nearest = min(distance(at, roam), distance(at, roam.yx * vec2(-1.0, -0.9)));
    let spot = 1.0 - smoothstep(0.16, 0.3, nearest);
    return 1.2 - vec3(0.36, 0.34, 0.2) * min(dot(at, at), 1.5) + vec3(0.36, 0.22, 0.06) * spot;
}

fn lit(in: Fragment, eye: vec3<f32>) -> vec3<f32> {
    let pixel = max(length(fwidth(in.uv)) * 0.75, 1e-5);
    let paint = decorate(in.pattern, Spot(in.colour, in.uv, pixel, in.finish.z, in.face, in.state.w));
    var colour = paint.rgb;
    var glow = paint.w + 2.0 * in.finish.y;
    if in.state.y + in.state.z > 0.0 {
        let split = cells(in.position.xz * 1.1 + in.position.y * vec2(2.1, 1.3));
        colour *= 1.0 - 0.75 * (1.0 - smoothstep(0.07, 0.13, split / max(in.state.y, 0.01))) * saturate(in.state.y * 4.0);
        colour *= mix(vec3(1.0), vec3(1.0, 0.3, 0.08), saturate(1.4 * in.finish.z * in.state.y));
        let alarm = in.state.z * (0.72 + 0.2 * sin(globals.setting.time * 12.0));
        let hatch = bands((in.position.x + in.position.z) * 0.8, 0.05);
        colour = mix(colour, mix(vec3(0.25, 0.0, 0.02), vec3(1.0, 0.6, 0.05), hatch), alarm);
        glow += 0.2 * alarm;
    }

    // What has begun to fall darkens at once, so that nobody takes it for floor.
    colour *= 1.0 - 0.6 * saturate(in.state.x * 12.0);

    let normal = normalize(in.normal);
    let to_eye = eye - in.position;
    let distance = length(to_eye);
    let view = to_eye / distance;
    let gloss = in.finish.x;

    // The stage stands in a pool of light, and the fair around it falls away into dusk.
    let beyond = length(max(abs(in.position.xz - globals.setting.stage.xy) - globals.setting.stage.zw, vec2(0.0)));
    let is_floor = f32(in.pattern >= BOOST);
    let level = smoothstep(0.995, 0.9995, normal.y) * is_floor;
    let pool = mix(globals.setting.outskirts, 1.0, 1.0 / (1.0 + 0.035 * beyond * beyond)) * mix(vec3(1.0), floodlight(in.position.xz), is_floor);
    let facing = dot(normal, globals.setting.sun);
    let sun = sunlit(in.position, normal) * saturate(facing * 0.9 + 0.1);
    let bounce = globals.setting.horizon * 0.12 + globals.setting.shade * 0.35;
    let ambient = mix(bounce, globals.setting.shade, normal.y * 0.5 + 0.5);
    let edge = 1.0 - saturate(dot(normal, view));
    let fill_light = LAMPLIGHT * 0.24 * (1.0 - edge) * (1.0 - normal.y * normal.y);
    var light = colour * (ambient + (globals.setting.key * sun + fill_light) * pool + glow);

    let ray = reflect(-view, normal);
    let fresnel = edge * edge * edge;
    let sky = sky_light(ray) * smoothstep(-0.25, 0.05, ray.y);
    // Paint tints most of what it mirrors, which keeps it saturated.
    light += sky * colour * gloss * 0.25 * (1.0 - is_floor);
    light = mix(light, sky, gloss * (0.015 + 0.36 * fresnel));
    light += mix(colour, globals.setting.dusk, 0.4) * 0.5 * fresnel * (1.0 - is_floor);

    let aim = saturate(dot(ray, globals.setting.sun));
    let sheen = pow(max(aim, 1e-3), 10.0) * 0.07 + smoothstep(0.955, 0.975, aim) * 1.6 * gloss * (1.0 - is_floor);
    let softbox = smoothstep(0.9, 0.94, dot(ray, vec3(-0.48, 0.8, -0.36))) * 0.16 * gloss * (1.0 - is_floor);
    light += globals.setting.key * gloss * (sheen * saturate(sun * 3.0) + softbox) * pool;
    if level * gloss > 0.4 {
        light += LAMPLIGHT * mirrored_lamps(in.position, ray) * gloss * (0.13 + 0.3 * fresnel);
    }

    // Close by, it is also darker and greyer, so that saturated colour belongs to the play.
    let hush = smoothstep(0.45, 1.3, beyond) * (1.0 - smoothstep(9.0, 24.0, beyond)) / (1.0 + glow);
    light = mix(light, mix(light, globals.setting.shade * 2.4 * dot(light, vec3(0.3, 0.5, 0.2)), 0.4) * 0.5, hush);

    let haze = 1.0 - exp(-max(beyond - globals.setting.haze_start, 0.0) / globals.setting.haze_depth);
    // By way of the sky's middle colour, because blue and orange mix to grey.
    let air = mix(globals.setting.dusk, sky_light(-view), haze * haze);
    return mix(light, air, haze / (1.0 + glow * (1.0 - haze)));
}

// The tint's fourth value is a flash of white.
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return deliver_opaque(mix(lit(in, globals.setting.eye), vec3(1.6), in.finish.w));
}

@fragment
fn fragment_reflection(in: Fragment) -> @location(0) vec4<f32> {
    let height = in.position.y - in.finish.w;
    let alpha = 0.34 * saturate(1.0 - height * 1.15);
    let light = in.colour * (0.85 + 0.3 * normalize(in.normal).y);
    return deliver_blended(vec4(to_encoded(light) * alpha, alpha));
}

@fragment
fn fragment_ghost(in: Fragment) -> @location(0) vec4<f32> {
    let edge = 1.0 - abs(dot(normalize(in.normal), normalize(globals.setting.eye - in.position)));
    let alpha = (0.22 + 0.6 * edge * edge) * in.finish.w;
    return deliver_blended(vec4(vec3(0.7, 0.95, 1.0) * alpha, alpha * 0.8));
}
