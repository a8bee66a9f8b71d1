uniform float time;

vec4 effect(vec4 color, vec2 uv) {
    vec2 outwards = uv - 0.5;
    return texel(uv + 0.03 * outwards * sin(50.0 * length(outwards) - 4.0 * time));
}
