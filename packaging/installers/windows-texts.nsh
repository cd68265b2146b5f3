; The setup program's words, in the language of Windows. The translations were made by machine.

!define PARAGRAPH "$\r$\n$\r$\n"

; The first is for every other language.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE SpanishInternational

!macro Text NAME ENGLISH GERMAN FRENCH SPANISH
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_GERMAN} "${GERMAN}"
  LangString ${NAME} ${LANG_FRENCH} "${FRENCH}"
  LangString ${NAME} ${LANG_SPANISHINTERNATIONAL} "${SPANISH}"
!macroend

!insertmacro Text InstallTitle \
  "Install Hearthside" \
  "Hearthside installieren" \
  "Installer Hearthside" \
  "Instalar Hearthside"

!insertmacro Text UninstallTitle \
  "Uninstall Hearthside" \
  "Hearthside deinstallieren" \
  "Désinstaller Hearthside" \
  "Desinstalar Hearthside"

!insertmacro Text Welcome \
  "Hearthside answers questions and summarizes documents on this computer. Nothing that you \
    give it leaves the computer.${PARAGRAPH}You need no administrator, and any chats that you \
    already have are kept.${PARAGRAPH}Hearthside opens when it is ready." \
  "Hearthside beantwortet Fragen und fasst Dokumente auf diesem Computer zusammen. Nichts, was \
    Sie ihm geben, verlässt den Computer.${PARAGRAPH}Sie brauchen keinen Administrator, und \
    vorhandene Chats bleiben erhalten.${PARAGRAPH}Hearthside öffnet sich, sobald es bereit ist. Die \
    deutschen Texte sind maschinell übersetzt." \
  "Hearthside répond aux questions et résume des documents sur cet ordinateur. Rien de ce que \
    vous lui confiez ne quitte l’ordinateur.${PARAGRAPH}Aucun administrateur n’est nécessaire, et \
    vos conversations sont conservées.${PARAGRAPH}Hearthside s’ouvrira dès qu’il sera prêt. Les \
    textes français sont traduits automatiquement." \
  "Hearthside responde preguntas y resume documentos en este equipo. Nada de lo que le \
    entregue sale del equipo.${PARAGRAPH}No necesita un administrador, y los chats que ya tenga se \
    conservan.${PARAGRAPH}Hearthside se abrirá cuando esté listo. Los textos en español son una \
    traducción automática."

!insertmacro Text MenuEntry \
  "Summarize with Hearthside" \
  "Mit Hearthside zusammenfassen" \
  "Résumer avec Hearthside" \
  "Resumir con Hearthside"

!insertmacro Text Purpose \
  "Chat and summarize documents, on this computer" \
  "Chatten und Dokumente zusammenfassen, auf diesem Computer" \
  "Discuter et résumer des documents, sur cet ordinateur" \
  "Chatear y resumir documentos, en este equipo"

!insertmacro Text Copying \
  "Copying Hearthside…" \
  "Hearthside wird kopiert…" \
  "Copie de Hearthside…" \
  "Copiando Hearthside…"

!insertmacro Text InstallingModel \
  "Installing the model. This can take a few minutes…" \
  "Das Modell wird installiert. Das kann einige Minuten dauern…" \
  "Installation du modèle. Cela peut prendre quelques minutes…" \
  "Instalando el modelo. Puede tardar unos minutos…"

!insertmacro Text NeedsRights \
  "Changing Hearthside for all users needs an administrator. Run this as one, or ask your IT \
    department." \
  "Um Hearthside für alle Benutzer zu ändern, ist ein Administrator nötig. Führen Sie dies als \
    Administrator aus, oder fragen Sie Ihre IT-Abteilung." \
  "Il faut un administrateur pour modifier Hearthside pour tous les utilisateurs. Lancez ce \
    programme en tant qu’administrateur, ou contactez votre service informatique." \
  "Para cambiar Hearthside para todos los usuarios hace falta un administrador. Ejecute esto \
    como administrador o consulte a su departamento de TI."

!insertmacro Text IsOpen \
  "Hearthside is open. Close it, then choose Retry. Your chats are saved." \
  "Hearthside ist geöffnet. Schließen Sie es, und wählen Sie dann Wiederholen. Ihre Chats sind \
    gespeichert." \
  "Hearthside est ouvert. Fermez-le, puis choisissez Recommencer. Vos conversations sont \
    enregistrées." \
  "Hearthside está abierto. Ciérrelo y elija Reintentar. Sus chats están guardados."

!insertmacro Text WrongSystem \
  "Hearthside needs 64-bit Windows 10 or 11." \
  "Hearthside benötigt Windows 10 oder 11 mit 64 Bit." \
  "Hearthside nécessite Windows 10 ou 11 en 64 bits." \
  "Hearthside necesita Windows 10 u 11 de 64 bits."

!insertmacro Text AlreadyThere \
  "Hearthside is already installed for everyone on this computer, and is in the Start menu. \
    Ask your IT department for a newer version." \
  "Hearthside ist auf diesem Computer bereits für alle installiert und steht im Startmenü. \
    Fragen Sie Ihre IT-Abteilung nach einer neueren Version." \
  "Hearthside est déjà installé pour tous sur cet ordinateur, et figure dans le menu Démarrer. \
    Demandez une version plus récente à votre service informatique." \
  "Hearthside ya está instalado para todos en este equipo y aparece en el menú Inicio. Pida \
    una versión más reciente a su departamento de TI."

!insertmacro Text OtherFiles \
  "$INSTDIR holds other files. Choose an empty folder." \
  "$INSTDIR enthält andere Dateien. Wählen Sie einen leeren Ordner." \
  "$INSTDIR contient d’autres fichiers. Choisissez un dossier vide." \
  "$INSTDIR contiene otros archivos. Elija una carpeta vacía."

!insertmacro Text NoModel \
  "Hearthside is installed, but its model is not. $ModelFailed may be damaged or not allowed \
    here, or the disk may be full.${PARAGRAPH}Free some space or get another copy, then run this \
    again." \
  "Hearthside ist installiert, sein Modell aber nicht. $ModelFailed ist vielleicht beschädigt \
    oder hier nicht erlaubt, oder der Datenträger ist voll.${PARAGRAPH}Schaffen Sie Platz oder \
    besorgen Sie eine andere Kopie, und führen Sie dies erneut aus." \
  "Hearthside est installé, mais pas son modèle. $ModelFailed est peut-être endommagé ou \
    interdit ici, ou le disque est plein.${PARAGRAPH}Libérez de l’espace ou obtenez une autre copie, \
    puis relancez ce programme." \
  "Hearthside está instalado, pero su modelo no. Puede que $ModelFailed esté dañado o no se \
    permita aquí, o que el disco esté lleno.${PARAGRAPH}Libere espacio o consiga otra copia y vuelva \
    a ejecutar esto."

!insertmacro Text ConfirmRemoval \
  "This removes the program. Your chats and models stay, unless you choose otherwise in the \
    next step." \
  "Das Programm wird entfernt. Ihre Chats und Modelle bleiben, sofern Sie im nächsten Schritt \
    nichts anderes wählen." \
  "Le programme va être supprimé. Vos conversations et modèles sont conservés, sauf si vous en \
    décidez autrement à l’étape suivante." \
  "Esto quita el programa. Sus chats y modelos se conservan, salvo que elija otra cosa en el \
    paso siguiente."

!insertmacro Text Removing \
  "Removing Hearthside…" \
  "Hearthside wird entfernt…" \
  "Suppression de Hearthside…" \
  "Quitando Hearthside…"

!insertmacro Text AlsoSharedModel \
  "Also delete the model that was installed for all users?${PARAGRAPH}Each user's own chats and \
    models stay in any case." \
  "Auch das für alle Benutzer installierte Modell löschen?${PARAGRAPH}Die eigenen Chats und \
    Modelle jedes Benutzers bleiben in jedem Fall erhalten." \
  "Supprimer aussi le modèle installé pour tous les utilisateurs ?${PARAGRAPH}Les conversations et \
    modèles de chaque utilisateur sont conservés dans tous les cas." \
  "¿Eliminar también el modelo instalado para todos los usuarios?${PARAGRAPH}Los chats y modelos \
    de cada usuario se conservan en cualquier caso."

!insertmacro Text AlsoOwnData \
  "Also delete your chats, documents and models?${PARAGRAPH}This cannot be undone. Choose No to \
    find them again if you install Hearthside later." \
  "Auch Ihre Chats, Dokumente und Modelle löschen?${PARAGRAPH}Das lässt sich nicht rückgängig \
    machen. Wählen Sie Nein, um sie bei einer späteren Installation wiederzufinden." \
  "Supprimer aussi vos conversations, documents et modèles ?${PARAGRAPH}Cette action est \
    irréversible. Choisissez Non pour les retrouver si vous réinstallez Hearthside." \
  "¿Eliminar también sus chats, documentos y modelos?${PARAGRAPH}No se puede deshacer. Elija No \
    para recuperarlos si vuelve a instalar Hearthside."

!insertmacro Text Removed \
  "Hearthside has been removed." \
  "Hearthside wurde entfernt." \
  "Hearthside a été supprimé." \
  "Se ha quitado Hearthside."
