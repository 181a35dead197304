// The light on a surface. Whatever changes slowly is worked out for each vertex, and `scene/mesh/`
// cuts large surfaces fine enough for that. A fragment adds only what has an edge: shadow, and
// the dusk round the stage.

struct Light {
    // Each is multiplied by the surface's colour, and the second only where no shadow falls.
    ambient: vec3<f32>,
    sun: vec3<f32>,
    // Adds to the colour that the sun lights.
    sheen: f32,
    // Haze and the mirrored sky, which lie over everything.
    veil: vec3<f32>,
    // The share of the surface that shows through the haze.
    clarity: f32,
    // The share of the key light that reaches this far from the stage.
    pool: f32,
    // Its place in the shadow map.
    shadow: vec3<f32>,
    // A ramp that passes from 0 to 1 just beyond the stage, and the strength of the dusk there.
    hush: vec2<f32>,
    // Towards the eye, and the sky that is mirrored that way.
    view: vec3<f32>,
    sky: vec3<f32>,
}

fn gloss_of(in: Vertex) -> f32 {
    return f32(in.finish.x) / 255.0;
}

// `floodlight` scales the lamps' light, and `glow` adds to the material's own.
fn light_on(in: Vertex, at: Placed, floodlight: vec3<f32>, glow: f32) -> Light {
    var out: Light;
    let normal = at.normal;
    let shine = glow + f32(in.finish.y) * (2.0 / 255.0);
    out.view = normalize(setting.eye - at.position);
    let ray = reflect(-out.view, normal);
    out.sky = sky_light(ray) * smoothstep(-0.25, 0.05, ray.y);

    // The stage stands in a pool of light, and the fair around it falls away into dusk and haze.
    let outside = abs(at.position.xz - setting.stage.xy) - setting.stage.zw;
    let beyond = length(max(outside, vec2(0.0)));
    let within = min(max(outside.x, outside.y), 0.0);
    out.pool = mix(setting.outskirts, 1.0, 1.0 / (1.0 + 0.035 * beyond * beyond));
    out.hush = vec2((beyond + within - 0.45) / 0.85, (1.0 - smoothstep(9.0, 24.0, beyond)) / (1.0 + shine));
    let haze = 1.0 - exp(-max(beyond - setting.haze_start, 0.0) / setting.haze_depth);
    // By way of the sky's middle colour, because blue and orange mix to grey.
    let air = mix(setting.dusk, sky_light(-out.view), haze * haze);
    let thickness = haze / (1.0 + shine * (1.0 - haze));
    // The tint's fourth value is a flash of white.
    out.clarity = (1.0 - thickness) * (1.0 - in.tint.w);
    out.veil = mix(air * thickness, vec3(1.6), in.tint.w);

    // A damaged railing rusts.
    let rust = mix(vec3(1.0), vec3(1.0, 0.3, 0.08), saturate(1.4 * in.normal_and_phase.w * at.state.y));
    let kept = rust * (out.clarity * standing(at));
    let lamps = floodlight * out.pool;
    let bounce = setting.horizon * 0.12 + setting.shade * 0.35;
    let fill_light = LAMPLIGHT * (0.24 * saturate(dot(normal, out.view)) * (1.0 - normal.y * normal.y));
    let facing = saturate(dot(normal, setting.sun) * 0.9 + 0.1);
    out.ambient = (mix(bounce, setting.shade, normal.y * 0.5 + 0.5) + fill_light * lamps + shine) * kept;
    out.sun = setting.key * lamps * kept * facing;
    out.sheen = pow(max(dot(ray, setting.sun), 1e-3), 10.0) * 0.07 * gloss_of(in) / max(facing, 0.33);

    let clear = at.position + normal * setting.shadow_texel * 2.5;
    let clip = (setting.shadow_projection * vec4(clear, 1.0)).xyz;
    out.shadow = vec3(clip.xy * vec2(0.5, -0.5) + 0.5, clip.z - 0.0003);
    return out;
}

// Close by, the fair is darker and greyer, so that saturated colour belongs to the play.
fn hushed(light: vec3<f32>, hush: vec2<f32>) -> vec3<f32> {
    let share = eased(hush.x) * hush.y;
    return light * (1.0 - 0.7 * share) + setting.shade * (share * dot(light, vec3(0.144, 0.24, 0.096)));
}
