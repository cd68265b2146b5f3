; The setup program. windows.py defines the names in capitals; docs/it.md lists the switches.

Target ${TARGET}
ManifestDPIAware true
ManifestSupportedOS all
RequestExecutionLevel user
SetCompressor /SOLID lzma
; Large enough to see that llama.cpp's processor variants are nearly the same.
SetCompressorDictSize 32
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!include "${LISTS}"

!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hearthside"
!define PATH_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\Hearthside.exe"
!define MENU_KEY "Software\Classes\SystemFileAssociations"
!define PROGRAM "$INSTDIR\Hearthside.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"

; Windows Installer's codes where it has one, since deployment tools know those.
!define EXIT_NEEDS_RIGHTS 740
!define EXIT_FAILED 1603
!define EXIT_IN_USE 1618
!define EXIT_WRONG_SYSTEM 1633
!define EXIT_ALREADY_THERE 1638

Name Hearthside
Caption "$(InstallTitle)"
UninstallCaption "$(UninstallTitle)"
BrandingText "Hearthside ${VERSION}"
OutFile "${OUTPUT}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Hearthside
VIAddVersionKey FileDescription "Hearthside setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""
!ifdef SIGNER
  !uninstfinalize `${SIGNER} "%1"` = 0
!endif

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_WELCOMEPAGE_TITLE "$(InstallTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(ConfirmRemoval)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include windows-texts.nsh
AutoCloseWindow true
ShowInstDetails nevershow
ShowUninstDetails nevershow

Var AllUsers
Var DataFolder
Var ModelFailed

!macro GiveUp CODE MESSAGE
  MessageBox MB_OK|MB_ICONSTOP "${MESSAGE}" /SD IDOK
  SetErrorLevel ${CODE}
  Quit
!macroend

!macro ReadSwitch NAME RESULT
  ${GetParameters} $R0
  ClearErrors
  ${GetOptions} $R0 "${NAME}" $R1
  ${If} ${Errors}
    StrCpy ${RESULT} 0
  ${Else}
    StrCpy ${RESULT} 1
  ${EndIf}
!macroend

!macro ChooseScope
  SetRegView 64
  StrCpy $DataFolder "$LOCALAPPDATA\Hearthside"
  ${If} $AllUsers == 1
    UserInfo::GetAccountType
    Pop $0
    ${If} $0 != Admin
      !insertmacro GiveUp ${EXIT_NEEDS_RIGHTS} "$(NeedsRights)"
    ${EndIf}
    SetShellVarContext all
  ${EndIf}
!macroend

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(IsOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel ${EXIT_IN_USE}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro AddMenuEntry EXTENSION
  StrCpy $0 "${MENU_KEY}\${EXTENSION}\shell\Hearthside"
  WriteRegStr SHCTX $0 "" "$(MenuEntry)"
  WriteRegStr SHCTX $0 Icon '"${PROGRAM}",0'
  ; For up to 100 files. Explorer starts the program once for each, and one window gathers them.
  WriteRegStr SHCTX $0 MultiSelectModel Player
  WriteRegStr SHCTX $0 NeverDefault ""
  WriteRegStr SHCTX "$0\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro RemoveMenuEntry EXTENSION
  DeleteRegKey SHCTX "${MENU_KEY}\${EXTENSION}\shell\Hearthside"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    !insertmacro GiveUp ${EXIT_WRONG_SYSTEM} "$(WrongSystem)"
  ${EndIf}
  !insertmacro ReadSwitch /ALLUSERS $AllUsers
  !insertmacro ChooseScope
  ReadRegStr $0 HKLM "${APP_KEY}" InstallLocation
  ${If} $AllUsers == 0
  ${AndIf} $0 != ""
    !insertmacro GiveUp ${EXIT_ALREADY_THERE} "$(AlreadyThere)"
  ${EndIf}
  ${If} $INSTDIR == ""
    ReadRegStr $INSTDIR SHCTX "${APP_KEY}" InstallLocation
  ${EndIf}
  ${If} $INSTDIR != ""
    Call RequireOwnFolder
  ${ElseIf} $AllUsers == 1
    StrCpy $INSTDIR "$PROGRAMFILES64\Hearthside"
  ${Else}
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Hearthside"
  ${EndIf}
FunctionEnd

; Uninstalling would take another program's files, if they had the names of ours.
Function RequireOwnFolder
  ${If} ${FileExists} "$INSTDIR\${MARKER}"
    Return
  ${EndIf}
  FindFirst $0 $1 "$INSTDIR\*"
  ${DoWhile} $1 != ""
    ${If} $1 != "."
    ${AndIf} $1 != ".."
    ${AndIf} $1 != models
      !insertmacro GiveUp ${EXIT_FAILED} "$(OtherFiles)"
    ${EndIf}
    FindNext $0 $1
  ${Loop}
  FindClose $0
FunctionEnd

; The offline edition: model files beside this program.
Function InstallModels
  FindFirst $1 $2 "$EXEDIR\${MODEL_FILES}"
  ${DoWhile} $2 != ""
    DetailPrint "$(InstallingModel)"
    SetDetailsPrint none
    ClearErrors
    ${If} $AllUsers == 1
      ; Under another name until it is whole.
      CreateDirectory "$INSTDIR\models"
      CopyFiles /SILENT "$EXEDIR\$2" "$INSTDIR\models\partial"
      ${IfNot} ${Errors}
        Delete "$INSTDIR\models\$2"
        Rename "$INSTDIR\models\partial" "$INSTDIR\models\$2"
      ${EndIf}
      StrCpy $0 0
    ${Else}
      ExecWait '"${PROGRAM}" models add "$EXEDIR\$2"' $0
    ${EndIf}
    ${If} ${Errors}
    ${OrIf} $0 != 0
      Delete "$INSTDIR\models\partial"
      StrCpy $ModelFailed $2
    ${EndIf}
    SetDetailsPrint textonly
    FindNext $1 $2
  ${Loop}
  FindClose $1
FunctionEnd

Section
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\hearthside.com"
  SetDetailsPrint textonly
  DetailPrint "$(Copying)"
  SetDetailsPrint none
  ; Only the installed version knows which files are its own.
  ${If} ${FileExists} "${UNINSTALLER}"
    ${If} $AllUsers == 1
      ExecWait '"${UNINSTALLER}" /S /UPGRADE /ALLUSERS _?=$INSTDIR'
    ${Else}
      ExecWait '"${UNINSTALLER}" /S /UPGRADE _?=$INSTDIR'
    ${EndIf}
  ${EndIf}

  ; First, so that a setup which is cut short knows the folder for its own when it is run again.
  SetOutPath "$INSTDIR"
  File "${FOLDER}\${MARKER}"
  File /r "${FOLDER}\*"
  WriteUninstaller "${UNINSTALLER}"

  CreateShortcut "$SMPROGRAMS\Hearthside.lnk" "${PROGRAM}" "" "" 0 SW_SHOWNORMAL "" "$(Purpose)"
  !insertmacro ForEachExtension AddMenuEntry
  WriteRegStr SHCTX "${PATH_KEY}" "" "${PROGRAM}"
  StrCpy $0 '"${UNINSTALLER}"'
  WriteRegStr SHCTX "${APP_KEY}" DisplayName Hearthside
  WriteRegStr SHCTX "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${APP_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr SHCTX "${APP_KEY}" Publisher Hearthside
  WriteRegStr SHCTX "${APP_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${APP_KEY}" UninstallString $0
  WriteRegStr SHCTX "${APP_KEY}" QuietUninstallString "$0 /S"
  WriteRegDWORD SHCTX "${APP_KEY}" EstimatedSize ${SIZE_KB}
  WriteRegDWORD SHCTX "${APP_KEY}" NoModify 1
  WriteRegDWORD SHCTX "${APP_KEY}" NoRepair 1

  SetDetailsPrint textonly
  Call InstallModels
  ${If} $ModelFailed != ""
    MessageBox MB_OK|MB_ICONEXCLAMATION "$(NoModel)" /SD IDOK
    SetErrorLevel ${EXIT_FAILED}
  ${EndIf}
SectionEnd

Function .onInstSuccess
  ; For all users it would run with the administrator's rights.
  ${IfNot} ${Silent}
  ${AndIf} $AllUsers == 0
    Exec '"${PROGRAM}"'
  ${EndIf}
FunctionEnd

Function un.onInit
  SetRegView 64
  ReadRegStr $0 HKLM "${APP_KEY}" InstallLocation
  !insertmacro ReadSwitch /ALLUSERS $AllUsers
  ${If} $0 == $INSTDIR
    ; Started by a person, it asks for the rights that it needs. The switch shows that it has.
    ${IfNot} ${Silent}
    ${AndIf} $AllUsers == 0
      ${GetParameters} $1
      ExecShell runas "${UNINSTALLER}" "/ALLUSERS $1"
      Quit
    ${EndIf}
    StrCpy $AllUsers 1
  ${EndIf}
  !insertmacro ChooseScope
FunctionEnd

Section Uninstall
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\hearthside.com"
  SetAutoClose true
  SetDetailsPrint textonly
  DetailPrint "$(Removing)"
  SetDetailsPrint none
  !insertmacro RemoveProgramFiles
  !insertmacro ForEachExtension RemoveMenuEntry
  !insertmacro ReadSwitch /UPGRADE $0
  ${If} $0 == 1
    ; The shortcut stays, and with it the user's pins.
    Return
  ${EndIf}

  ${If} $AllUsers == 1
    StrCpy $DataFolder "$INSTDIR\models"
    StrCpy $2 "$(AlsoSharedModel)"
  ${Else}
    StrCpy $2 "$(AlsoOwnData)"
  ${EndIf}
  !insertmacro ReadSwitch /REMOVEDATA $0
  ${If} ${FileExists} "$DataFolder\*"
    ${If} $0 == 1
    ${OrIf} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION|MB_DEFBUTTON2 $2 /SD IDNO IDYES`
      RMDir /r "$DataFolder"
    ${EndIf}
  ${EndIf}

  Delete "$SMPROGRAMS\Hearthside.lnk"
  DeleteRegKey SHCTX "${PATH_KEY}"
  DeleteRegKey SHCTX "${APP_KEY}"
  Delete "$INSTDIR\${MARKER}"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  MessageBox MB_OK|MB_ICONINFORMATION "$(Removed)" /SD IDOK
SectionEnd
