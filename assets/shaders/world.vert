#version 330 core

// One corner of a triangle, in model space.
in vec3 position;
in vec3 normal;
in vec3 color;
in vec3 faceCenter, faceNormal, faceColor;

uniform mat4 model, view, projection;
uniform mat3 normalMatrix;
uniform float time;

uniform int shading;
const int None = 0, Flat = 1, Gouraud = 2, Phong = 3;
uniform bool perspectiveCorrect;

out vec3 worldPosition, worldNormal, surfaceColor;
out float weight;

vec3 lit(vec3 surface, vec3 p, vec3 n);

void main() {
  vec4 world = model * vec4(position, 1);
  gl_Position = projection * view * world;
  worldPosition = world.xyz / world.w;
  worldNormal = normalize(normalMatrix * normal);

  surfaceColor = color;
  if (shading == Gouraud)
    surfaceColor = lit(color, worldPosition, worldNormal);
  if (shading == Flat) {
    vec4 center = model * vec4(faceCenter, 1);
    vec3 n = normalize(normalMatrix * faceNormal);
    surfaceColor = lit(faceColor, center.xyz / center.w, n);
  }

  // OpenGL always corrects for perspective. Multiplying
  // by w here, and dividing for each pixel, undoes that.
  weight = perspectiveCorrect ? 1.0 : gl_Position.w;
  worldPosition *= weight;
  worldNormal *= weight;
  surfaceColor *= weight;
}
