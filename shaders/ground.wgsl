// What every pattern of the ground shares. `patterns.wgsl` has the fragment shaders.

// Whatever a tiny triangle could carry out of range at its edge is taken at the centroid.
struct Ground {
    @builtin(position) clip: vec4<f32>,
    // `zw` give the size of a pixel.
    @location(0) uv: vec4<f32>,
    // `w` is its piece's light.
    @location(1) @interpolate(flat, either) colour: vec4<f32>,
    // `w` is the ramp of a spotlight's edge.
    @location(2) @interpolate(perspective, centroid) ambient: vec4<f32>,
    // `w` is the sheen.
    @location(3) @interpolate(perspective, centroid) sun: vec4<f32>,
    // `w` is the strength of the mirrored lamps.
    @location(4) @interpolate(perspective, centroid) veil: vec4<f32>,
    @location(5) shadow: vec3<f32>,
    @location(6) @interpolate(perspective, centroid) hush: vec2<f32>,
    // The line of sight as a level floor reflects it.
    @location(7) sight: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Ground {
    let at = place_scenery(in);
    // The lamps are brightest in the middle, and two spotlights roam over it.
    let on_stage = (at.position.xz - setting.stage.xy) / setting.stage.zw;
    let floodlight = 1.2 - vec3(0.36, 0.34, 0.2) * min(dot(on_stage, on_stage), 1.5);
    let from_spot = min(distance(on_stage, setting.spotlights.xy), distance(on_stage, setting.spotlights.zw));
    let light = light_on(in, at, floodlight, 0.0);

    let gloss = gloss_of(in);
    let edge = 1.0 - saturate(dot(at.normal, light.view));
    let fresnel = edge * edge * edge;
    let mirrored = gloss * (0.015 + 0.36 * fresnel);
    let is_polished = smoothstep(0.995, 0.9995, at.normal.y) * gloss > 0.4;
    let lamps = select(0.0, gloss * (0.13 + 0.3 * fresnel) * light.clarity, is_polished);
    let sight = at.position - setting.eye;

    var out: Ground;
    out.clip = on_screen(at.position);
    let height = max(-dot(at.normal, sight), 0.02 * length(sight));
    out.uv = vec4(in.uv, out.clip.w * setting.pixel_angle, 0.4 + 0.72 * out.clip.w / height);
    out.colour = vec4(colour_of(in), at.state.w);
    out.ambient = vec4(light.ambient * (1.0 - mirrored), (0.3 - from_spot) / 0.14);
    out.sun = vec4(light.sun * (1.0 - mirrored), light.sheen);
    out.veil = vec4(light.veil + hushed(light.sky * (mirrored * light.clarity), light.hush), lamps);
    out.shadow = light.shadow;
    out.hush = light.hush;
    out.sight = vec3(sight.x, -sight.y, sight.z);
    return out;
}

// In metres. It is the distance times the slant, each of which is linear across a flat triangle.
fn pixel_of(in: Ground) -> f32 {
    return max(in.uv.z * in.uv.w, 1e-4);
}

// The bulbs round the stage as a polished floor mirrors them: the reflected ray is followed to
// the stage's edge and compared with where they hang.
fn mirrored_lamps(sight: vec3<f32>) -> f32 {
    let eye = setting.eye.xz - setting.stage.xy;
    let edge = select(-setting.stage.zw, setting.stage.zw, sight.xz > vec2(0.0));
    let lengths = abs((edge - eye) / sight.xz);
    let reach = min(lengths.x, lengths.y);
    let hit = eye + sight.xz * reach;
    let beside = fract(select(hit.x, hit.y, lengths.x < lengths.y) * setting.lamps_in_a_metre) - 0.5;
    let above = sight.y * (reach - 2.0) + setting.eye.y - setting.lamp_height;
    let nearness = saturate(1.0 - 7.0 * beside * beside - 1.36 * above * above);
    return nearness * nearness * nearness;
}

// What a pattern may need, by where it is used. Each costs cycles that the pattern cannot have.
const ON_STAGE = 1u;
const POLISHED = 2u;
const IN_THE_FAIR = 4u;

fn finish(in: Ground, colour: vec3<f32>, uses: u32) -> vec4<f32> {
    var sun = in.sun.rgb * sunlit(in.shadow);
    if (uses & ON_STAGE) != 0u {
        sun *= 1.0 + vec3(0.33, 0.2, 0.05) * saturate(in.ambient.w);
    }
    var light = colour * in.ambient.rgb + (colour + in.sun.w) * sun;
    if (uses & POLISHED) != 0u {
        light += LAMPLIGHT * (mirrored_lamps(in.sight) * in.veil.w);
    }
    if (uses & IN_THE_FAIR) != 0u {
        light = hushed(light, in.hush);
    }
    return deliver_opaque(light + in.veil.rgb);
}
