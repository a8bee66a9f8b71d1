// Swaps red and green (façade: a comment need not be ASCII), and dims the result.
uniform float brightness;

vec4 effect(vec4 color, vec2 uv) {
    return vec4(color.grb * brightness, color.a);
}
