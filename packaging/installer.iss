; The Windows installer, for Inno Setup 6. build.py passes the version and the output's name.
[Setup]
AppId=kmeans-gui
AppName=K-means
AppVersion={#Version}
DefaultDirName={autopf}\K-means
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
UninstallDisplayIcon={app}\kmeans-gui.exe
Compression=lzma2
SolidCompression=yes
WizardStyle=modern

[InstallDelete]
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "..\build\bundle\kmeans-gui\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion
Source: "..\LICENSE"; DestDir: "{app}"

[Icons]
Name: "{autoprograms}\K-means"; Filename: "{app}\kmeans-gui.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.kmeans"; ValueType: string; ValueData: "KMeansGui.Project"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\KMeansGui.Project"; ValueType: string; ValueData: "K-means project"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\KMeansGui.Project\DefaultIcon"; ValueType: string; ValueData: "{app}\kmeans-gui.exe,0"
Root: HKA; Subkey: "Software\Classes\KMeansGui.Project\shell\open\command"; ValueType: string; ValueData: """{app}\kmeans-gui.exe"" ""%1"""

[Run]
Filename: "{app}\kmeans-gui.exe"; Description: "Start K-means"; Flags: nowait postinstall skipifsilent
