; The Windows installer, for NSIS 3. It needs no administrator. build.py passes VERSION and OUT.
!ifndef BUNDLE
  !define BUNDLE "../build/bundle/kmeans-gui"
!endif
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
!include MUI2.nsh
!include LogicLib.nsh

!define PROJECT "KMeansGui.Project"
!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\kmeans-gui"
!define PROGRAM "$INSTDIR\kmeans-gui.exe"

Name "K-means"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\K-means"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 64

!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
LangString RUNNING ${LANG_ENGLISH} "K-means is running. Close it, and then try again."
LangString RUNNING ${LANG_SIMPCHINESE} "K-means 正在运行。请先关闭它，然后重试。"

; Only what was installed goes, since the user may keep files in the same folder.
!macro RemoveProgram
  ${If} ${FileExists} "${PROGRAM}"
    retry:
    ClearErrors
    Delete "${PROGRAM}"
    ${If} ${Errors}
      MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY retry
      Abort
    ${EndIf}
    Delete "$INSTDIR\kmeans-gui-cli.exe"
    Delete "$INSTDIR\LICENSE"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\K-means.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.kmeans" "" "${PROJECT}"
  WriteRegStr HKCU "${CLASSES}\${PROJECT}" "" "K-means project"
  WriteRegStr HKCU "${CLASSES}\${PROJECT}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${PROJECT}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${ENTRY}" DisplayName "K-means"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\K-means.lnk"
  DeleteRegKey HKCU "${CLASSES}\.kmeans"
  DeleteRegKey HKCU "${CLASSES}\${PROJECT}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorer
SectionEnd
