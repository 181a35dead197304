// Shadows from the shadow map.

@group(1) @binding(0) var shadow_map: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;

// Mirrors `scene::SHADOW_MAP_SIZE`.
const SHADOW_MAP_SIZE = 1280.0;

fn shadow_tap(at: vec3<f32>, texels: vec2<f32>) -> f32 {
    return textureSampleCompareLevel(shadow_map, shadow_sampler, at.xy + texels / SHADOW_MAP_SIZE, at.z);
}

// How much of the key light reaches a point of the map. Shadows fade out towards its edge.
fn sunlit(at: vec3<f32>) -> f32 {
    let taps = shadow_tap(at, vec2(0.7, 0.45)) + shadow_tap(at, vec2(-0.7, -0.45));
    let outward = max(abs(at.x - 0.5), abs(at.y - 0.5));
    return max(taps * 0.5, saturate(outward * 13.3 - 5.65));
}
