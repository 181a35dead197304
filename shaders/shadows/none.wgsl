// For a frame with no shadow map.

fn sunlit(at: vec3<f32>) -> f32 {
    return 1.0;
}
