#pragma once

#include <imgui.h>

namespace pixelstep::ui {

/// Has the renderer take all of a texture's pixels again, unless it is about to anyway.
inline void sendAgain(ImTextureData& texture) {
  if (texture.Status != ImTextureStatus_OK) return;
  texture.UpdateRect = {0, 0, static_cast<unsigned short>(texture.Width), static_cast<unsigned short>(texture.Height)};
  texture.Updates.resize(0);
  texture.Updates.push_back(texture.UpdateRect);
  texture.SetStatus(ImTextureStatus_WantUpdates);
}

} // namespace pixelstep::ui
