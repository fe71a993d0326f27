#!/bin/sh
# Adds K-means to your desktop's menu, and makes it open .kmeans projects.
# Run it again if you move this folder, or with --remove to undo it.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/kmeans-gui.desktop
kind=$data/mime/packages/kmeans-gui.xml
icon=$data/icons/hicolor/512x512/apps/kmeans-gui.png

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$kind" "$icon"
    echo "Removed K-means from the menu."
else
    mkdir -p "$(dirname "$entry")" "$(dirname "$kind")" "$(dirname "$icon")"
    cp "$here/icon.png" "$icon"
    # The desktop entry format wants these escaped twice, and % doubled.
    program=$(printf '%s' "$here/kmeans-gui" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    cat > "$entry" <<END
[Desktop Entry]
Type=Application
Name=K-means
Name[zh_CN]=K 均值聚类
Comment=Find the groups in your data
Exec="$program" %f
Icon=kmeans-gui
Categories=Education;Science;Math;
MimeType=application/x-kmeans-project;
StartupWMClass=kmeans-gui
END
    cat > "$kind" <<END
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kmeans-project">
    <comment>K-means project</comment>
    <icon name="kmeans-gui"/>
    <glob pattern="*.kmeans"/>
  </mime-type>
</mime-info>
END
    echo "Added K-means to the menu."
fi
# Desktops without these tools notice the files at the next login.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
