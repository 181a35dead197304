// A mesh's unlit copies: its shadow, its wear, its reflection in the floor and its ghost.

@vertex
fn vertex_figure_shadow(in: Vertex) -> @builtin(position) vec4<f32> {
    return setting.shadow_projection * vec4(place_figure(in).position, 1.0);
}

@vertex
fn vertex_scenery_shadow(in: Vertex) -> @builtin(position) vec4<f32> {
    return setting.shadow_projection * vec4(place_scenery(in).position, 1.0);
}

struct Wear {
    @builtin(position) clip: vec4<f32>,
    // Metres along the surface.
    @location(0) at: vec2<f32>,
    // The depth and the narrowness of the cracks, the strength of the warning, and its light.
    @location(1) @interpolate(flat, either) state: vec4<f32>,
}

// Drawn just in front of the piece itself. One that is whole shrinks to a point and costs nothing.
@vertex
fn vertex_wear(in: Vertex) -> Wear {
    let at = place_scenery(in);
    let damage = at.state.y;
    let clip = select(vec4(0.0, 0.0, -1.0, 1.0), on_screen(mix(at.position, setting.eye, 0.0004)), damage + at.state.z > 0.0);
    let light = sqrt((0.75 + 0.3 * at.normal.y) * standing(at));
    let state = vec4(0.5 * saturate(damage * 4.0), 1.0 / (0.06 * max(damage, 0.01)), at.state.z * setting.alarm, light);
    return Wear(clip, at.position.xz + at.position.y * vec2(1.9, 1.2), state);
}

@fragment
fn wear(in: Wear) -> @location(0) vec4<f32> {
    let crack = saturate(2.17 - cells(in.at * 1.1) * in.state.y) * in.state.x;
    let hatch = saturate(5.5 - 20.0 * abs(fract((in.at.x + in.at.y) * 0.8) - 0.5));
    let warning = mix(vec3(0.6, 0.03, 0.16), vec3(1.0, 0.8, 0.27), hatch) * in.state.w;
    return deliver_blended(mix(vec4(0.0, 0.0, 0.0, crack), vec4(warning, 1.0), in.state.z));
}

struct Reflection {
    @builtin(position) clip: vec4<f32>,
    // Encoded, then a ramp that falls to 0 with height.
    @location(0) @interpolate(perspective, centroid) colour: vec4<f32>,
}

// Mirrors a vertex in the floor, whose height is the tint's fourth value, then slides it up the
// line of sight onto the floor. It keeps its place on screen and passes the depth test.
@vertex
fn vertex_reflection(in: Vertex) -> Reflection {
    let at = place_figure(in);
    let level = in.tint.w;
    let height = at.position.y - level;
    let image = vec3(at.position.x, level - max(height, 0.0), at.position.z);
    let share = 0.998 * (setting.eye.y - level - 0.004) / max(setting.eye.y - image.y, 1e-3);
    let light = max(colour_of(in) * (0.85 + 0.3 * at.normal.y), vec3(1e-6));
    return Reflection(on_screen(mix(setting.eye, image, share)), vec4(to_encoded(light), 1.0 - height * 1.15));
}

@fragment
fn reflection(in: Reflection) -> @location(0) vec4<f32> {
    return deliver_blended(vec4(in.colour.rgb, 1.0) * (0.34 * saturate(in.colour.a)));
}

struct Ghost {
    @builtin(position) clip: vec4<f32>,
    @location(0) normal: vec3<f32>,
    // Towards the eye, then its presence.
    @location(1) view: vec4<f32>,
}

@vertex
fn vertex_ghost(in: Vertex) -> Ghost {
    let at = place_figure(in);
    return Ghost(on_screen(at.position), at.normal, vec4(normalize(setting.eye - at.position), in.tint.w));
}

@fragment
fn ghost(in: Ghost) -> @location(0) vec4<f32> {
    let edge = 1.0 - abs(dot(normalize(in.normal), in.view.xyz));
    let alpha = (0.22 + 0.6 * edge * edge) * in.view.w;
    return deliver_blended(vec4(vec3(0.7, 0.95, 1.0) * alpha, alpha * 0.8));
}
