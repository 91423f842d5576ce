export type RoomTables = {
  rooms: { conversationId: string; sealedTitle: Uint8Array };
  roomMembers: {
    id: string;
    conversationId: string;
    userId: string;
    sealedName: Uint8Array;
    joinedSeq: number;
    joinedAt: Date;
  };
  roomLinks: { id: string; conversationId: string; tokenHash: string; expiresAt: Date };
};
