// Places one corner of a quad. `Quad` and `Pose` in `graphics/list.rs` define the records it reads.
//
// Each instance is QUADS quads, which it fetches itself. SPRITES and SHAPES say which kinds of quad
// the batch holds. With TIERCE_CROWD the records are poses, and the rest of a sprite is in uniforms.

uniform usampler2D tierce_records;
uniform ivec2 tierce_range;  // the first record, and the one after the last
uniform vec2 tierce_origin;  // subtracted from a position before it is transformed
uniform mat3x2 tierce_transform;  // from the quads' units to clip space
uniform float tierce_pixel;  // a pixel's size in the quads' units
uniform vec2 tierce_pixel_sides;  // the same along each axis; zero if pixels lie askew to the axes
uniform vec2 tierce_texel;  // a texel's size in texture coordinates

#if defined(TIERCE_CROWD)
uniform vec2 tierce_half_size;
uniform vec4 tierce_region;  // two corners, in texels
#else
uniform uint tierce_additive;  // ADDITIVE if every quad is to have that flag
flat out vec4 tierce_tint;
// A sprite's region; a shape's half size, radius and half stroke; or a rectangle's half size, and
// 1 for each axis along which its edges are sharp.
flat out vec4 tierce_box;
#endif
#if defined(SHAPES)
flat out vec2 tierce_style;  // the kind; and a shape's glow, or 1 if a rectangle is askew
#endif
// Texture coordinates; an offset from a shape's centre; a triangle's opacity.
TIERCE_LINEAR out vec2 tierce_place;

const uint KIND_SHAPE = 1u;
const uint KIND_TRIANGLE = 2u;
// A shape that is filled, and has no roundness, glow or rotation of its own. Others may share its edges.
const uint KIND_RECTANGLE = 3u;
// Rounding may leave a rectangle that is a pixel wide with only this share of one.
const float NEARLY_WHOLE = 0.999;
const uint ADDITIVE = 1u << 29;
const float QUARTERS_PER_RADIAN = 0.63661977;
// An angle this near to a quarter turn differs from it only by rounding.
const float ROUNDING_IN_QUARTERS = 1e-6;
// A huge float is always a whole number, whatever angle it stands for.
const float MOST_QUARTERS = 1024.0;

// Two numbers of 14 bits.
vec2 unpack_texels(uint bits) {
    return vec2(uvec2(bits, bits >> 14) & 16383u);
}

// Two floats of 16 bits, without signs.
vec2 unpack_lengths(uint bits) {
    return uintBitsToFloat(uvec2(bits & 65535u, bits >> 16) << 15);
}

vec4 unpack_color(uint bits) {
    return vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.0;
}

// One texel of a record, where each record has this many.
uvec4 fetch(int record, int texels, int texel) {
    int column = int(uint(record) % TIERCE_RECORDS_PER_ROW);
    int row = int(uint(record) / TIERCE_RECORDS_PER_ROW);
    return texelFetch(tierce_records, ivec2(column * texels + texel, row), 0);
}

// A GPU's sine is rough. Quarter turns are made exact, or turned tiles would leave seams.
mat2 rotation(float angle) {
    vec2 x_axis = vec2(cos(angle), sin(angle));
    float quarters = angle * QUARTERS_PER_RADIAN;
    bool is_quarter_turn = abs(quarters - round(quarters)) < ROUNDING_IN_QUARTERS;
    if (is_quarter_turn && abs(quarters) < MOST_QUARTERS) x_axis = round(x_axis);
    return mat2(x_axis.x, x_axis.y, -x_axis.y, x_axis.x);
}

void main() {
    // The last instance may have quads to spare. They shrink to a point, and so draw nothing.
    int index = tierce_range.x + gl_InstanceID * QUADS + (gl_VertexID >> 2);
    int corner = index < tierce_range.y ? gl_VertexID & 3 : 0;
    index = min(index, tierce_range.y - 1);
    vec2 unit_corner = vec2(corner & 1, corner >> 1);
    vec2 signed_corner = unit_corner * 2.0 - 1.0;

#if defined(TIERCE_CROWD)
    vec2 center = uintBitsToFloat(uvec2(fetch(index, 3, 0).x, fetch(index, 3, 1).x));
    float angle = uintBitsToFloat(fetch(index, 3, 2).x);
    vec2 half_size = tierce_half_size;
    tierce_place = mix(tierce_region.xy, tierce_region.zw, unit_corner) * tierce_texel;
#else
    vec4 geometry = uintBitsToFloat(fetch(index, 2, 0));
    uvec4 second_texel = fetch(index, 2, 1);
    vec2 center = geometry.xy;
    vec2 half_size = geometry.zw;
    float angle = uintBitsToFloat(second_texel.x);
    uint extra = second_texel.y;
    vec4 color = unpack_color(second_texel.z);
    uint style = second_texel.w | tierce_additive;
    uint kind = style >> 30;

    // With premultiplied colour, adding is blending with no opacity.
    float opacity = (style & ADDITIVE) == 0u ? color.a : 0.0;
    tierce_tint = vec4(color.rgb * color.a, opacity);
#endif

#if defined(SPRITES) && !defined(TIERCE_CROWD)
    vec2 start = unpack_texels(style);
    vec2 size = unpack_texels(extra);
    tierce_place = (start + unit_corner * size) * tierce_texel;
    // The region ends at the centres of its outer texels, where filtering reaches no further.
    tierce_box = vec4(start + 0.5, start + size - 0.5) * tierce_texel.xyxy;
#endif

#if defined(SHAPES)
    vec2 lengths = unpack_lengths(extra);
    float half_stroke = lengths.x / 2.0;
    float glow = lengths.y;
    tierce_style = vec2(kind, glow);
    if (kind == KIND_SHAPE && extra == 0u && (style & 65535u) == 0u && angle == 0.0) {
        // A sharp edge is the quad's own, so each pixel belongs to one side of it, as with sprites.
        // Only what is askew or thinner than a pixel is smoothed.
        bool is_askew = tierce_pixel_sides.x == 0.0;
        vec2 is_sharp = is_askew ? vec2(0.0) : step(tierce_pixel_sides * NEARLY_WHOLE, 2.0 * half_size);
        bool is_thin = 2.0 * min(half_size.x, half_size.y) < tierce_pixel;
        tierce_style = vec2(KIND_RECTANGLE, is_askew && !is_thin);
        tierce_box = vec4(half_size, is_sharp);
        half_size += (1.0 - is_sharp) * tierce_pixel;
        tierce_place = signed_corner * half_size;
    } else if (kind == KIND_SHAPE) {
        float roundness = float(style & 65535u) / 65535.0;
        tierce_box = vec4(half_size, roundness * min(half_size.x, half_size.y), half_stroke);
        // The quad grows to hold the stroke, and the glow or the smoothed edge.
        half_size += half_stroke + max(glow, tierce_pixel);
        tierce_place = signed_corner * half_size;
    }
#endif

    vec2 position = (center - tierce_origin) + rotation(angle) * (signed_corner * half_size);

#if defined(SHAPES)
    if (kind == KIND_TRIANGLE) {
        // The quad's last two corners coincide, which leaves one triangle.
        int vertex = min(corner, 2);
        position = uintBitsToFloat(second_texel.xy);
        if (vertex == 0) position = geometry.xy;
        if (vertex == 1) position = geometry.zw;
        position -= tierce_origin;
        uint is_opaque = (~style >> vertex) & 1u;
        tierce_place = vec2(float(is_opaque));
    }
#endif

    gl_Position = vec4(tierce_transform * vec3(position, 1.0), 0.0, 1.0);
}
